#include "lifereel/proof/mover.hpp"

#include <fmt/core.h>

#include <numeric>

namespace lifereel {

Cells cells_at(const std::vector<Mover>& movers, int64_t t) {
  Cells all;
  for (const Mover& mover : movers) {
    const Cells own = mover.cells_at(t);
    all.insert(all.end(), own.begin(), own.end());
  }
  std::sort(all.begin(), all.end());
  return all;
}

std::string Velocity::speed() const {
  const int64_t common = std::gcd(std::gcd(shift.x, shift.y), period);
  const int64_t longer = std::max(std::abs(shift.x), std::abs(shift.y)) / common;
  const int64_t shorter = std::min(std::abs(shift.x), std::abs(shift.y)) / common;
  if (longer == 0) return "0";
  std::string text = longer == 1 ? "c" : fmt::format("{}c", longer);
  if (slope() == "oblique") text = fmt::format("({},{})c", longer, shorter);
  return period == common ? text : fmt::format("{}/{}", text, period / common);
}

std::string_view Velocity::slope() const {
  if (shift.x == 0 || shift.y == 0) return "orthogonal";
  return std::abs(shift.x) == std::abs(shift.y) ? "diagonal" : "oblique";
}

std::string_view Velocity::heading() const { return compass_point(shift); }

}  // namespace lifereel
