#include "cover.hpp"

#include <cstring>

namespace lifereel {
namespace {

/// A row of a stencil must fit in a word, at any bit of a byte.
constexpr int kWidestStencil = 56;
constexpr double kOutline = 0.5;
constexpr double kLeastSide = 5;
constexpr double kFinest = 3;

uint64_t word_at(const uint8_t* bytes) {
  uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word;
}

}  // namespace

Cover::Cover(const Camera& camera)
    : fineness_(std::clamp(std::ceil(kLeastSide / camera.scale), 1.0, kFinest)),
      viewport_(enclosing({camera.viewport.x * fineness_, camera.viewport.y * fineness_,
                           camera.viewport.width * fineness_, camera.viewport.height * fineness_})),
      stride_(viewport_.width / 8 + 2 * sizeof(uint64_t)),
      bits_(stride_ * viewport_.height) {
  const Projection project(camera.space->turn, camera.space->tilt, camera.scale * fineness_);
  const auto& [a, b, c] = project.axes;
  const Vec middle = (a + b + c) * 0.5;
  const Vec half =
      Vec{std::abs(a.x) + std::abs(b.x) + std::abs(c.x), std::abs(a.y) + std::abs(b.y) + std::abs(c.y)} * 0.5;
  stencil_ = enclosing(Box{middle.x - half.x, middle.y - half.y, 2 * half.x, 2 * half.y}.grown(1 + kOutline));
  if (stencil_.width > kWidestStencil) return;
  corners_ = to_box(PixelRect::between(viewport_.x - stencil_.x, viewport_.y - stencil_.y,
                                       viewport_.right() - stencil_.right(),
                                       viewport_.bottom() - stencil_.bottom()));
  for (int y = stencil_.y; y < stencil_.bottom(); ++y) {
    uint64_t& touched = touched_.emplace_back();
    uint64_t& filled = filled_.emplace_back();
    for (int x = stencil_.x; x < stencil_.right(); ++x) {
      // A cube's outline is three bands that cross. Its corner may be anywhere in its pixel, hence the slack.
      bool touches = true;
      bool fills = true;
      for (const Vec edge : project.axes) {
        const auto across = [&](Vec v) { return std::abs(v.x * edge.y - v.y * edge.x); };
        const double outside =
            across(Vec{real(x), real(y)} - middle) - (across(a) + across(b) + across(c)) / 2;
        const double slack = std::abs(edge.x) + std::abs(edge.y);
        touches = touches && outside <= slack * (1 + kOutline);
        fills = fills && outside <= -slack;
      }
      touched |= uint64_t{touches} << (x - stencil_.x);
      filled |= uint64_t{fills} << (x - stencil_.x);
    }
  }
}

inline std::optional<size_t> Cover::place_of(Vec corner) const {
  corner = corner * fineness_;
  if (!corners_.contains(corner)) return std::nullopt;
  const PixelRect area = stencil_ + BasicPoint<int>{static_cast<int>(corner.x), static_cast<int>(corner.y)};
  return (area.y - viewport_.y) * stride_ * 8 + (area.x - viewport_.x);
}

bool Cover::shows(Vec corner) const {
  const auto place = place_of(corner);
  if (!place) return true;
  uint64_t seen = 0;
  for (size_t y = 0; y < touched_.size(); ++y)
    seen |= touched_[y] & ~(word_at(&bits_[*place / 8 + y * stride_]) >> *place % 8);
  return seen != 0;
}

void Cover::add(Vec corner) {
  const auto place = place_of(corner);
  for (size_t y = 0; place && y < filled_.size(); ++y) {
    uint8_t* bytes = &bits_[*place / 8 + y * stride_];
    const uint64_t word = word_at(bytes) | filled_[y] << *place % 8;
    std::memcpy(bytes, &word, sizeof word);
  }
}

}  // namespace lifereel
