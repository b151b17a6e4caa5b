#include "taken_areas.hpp"

namespace lifereel {
namespace {

constexpr double kSide = 32;

}  // namespace

PixelRect TakenAreas::all_squares() const {
  return enclosing({0, 0, board_.width / kSide, board_.height / kSide});
}

/// The outer squares also stand for all that lies beyond them.
PixelRect TakenAreas::squares_under(const Box& box) const {
  const PixelRect all = all_squares();
  const auto index = [](double distance, int count) {
    return static_cast<int>(std::clamp(distance / kSide, 0.0, count - 1.0));
  };
  return PixelRect::between(index(box.x - board_.x, all.width), index(box.y - board_.y, all.height),
                            index(box.right() - board_.x, all.width) + 1,
                            index(box.bottom() - board_.y, all.height) + 1);
}

void TakenAreas::add(const Box& box) {
  const PixelRect all = all_squares();
  if (all.empty()) return;
  squares_.resize(static_cast<size_t>(all.width) * all.height);
  const PixelRect under = squares_under(box);
  for (int y = under.y; y < under.bottom(); ++y) {
    for (int x = under.x; x < under.right(); ++x) squares_[y * all.width + x].push_back(box);
  }
}

double TakenAreas::overlap(const Box& box, double enough) const {
  if (squares_.empty()) return 0;
  const int columns = all_squares().width;
  const PixelRect under = squares_under(box);
  double total = 0;
  for (int y = under.y; y < under.bottom(); ++y) {
    for (int x = under.x; x < under.right(); ++x) {
      for (const Box& other : squares_[y * columns + x]) {
        // Two boxes may share several squares, and count in that which holds the corner of their overlap.
        const bool counts_here = (x == under.x || other.x - board_.x >= x * kSide) &&
                                 (y == under.y || other.y - board_.y >= y * kSide);
        if (counts_here && (total += (box & other).area()) >= enough) return total;
      }
    }
  }
  return total;
}

}  // namespace lifereel
