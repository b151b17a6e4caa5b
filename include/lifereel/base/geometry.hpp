#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

namespace lifereel {

using std::int64_t;
using std::size_t;
using std::uint16_t;
using std::uint32_t;
using std::uint64_t;
using std::uint8_t;

/// x grows to the right and y downwards. Points are ordered as text is read: by row, then by column.
template <class T>
struct BasicPoint {
  T x{};
  T y{};

  friend bool operator==(const BasicPoint&, const BasicPoint&) = default;
  friend bool operator<(BasicPoint a, BasicPoint b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }
  friend BasicPoint operator+(BasicPoint a, BasicPoint b) { return {a.x + b.x, a.y + b.y}; }
  friend BasicPoint operator-(BasicPoint a, BasicPoint b) { return {a.x - b.x, a.y - b.y}; }
  friend BasicPoint operator-(BasicPoint a) { return {-a.x, -a.y}; }
  friend BasicPoint operator*(BasicPoint a, T factor) { return {a.x * factor, a.y * factor}; }
  template <class Hash>
  friend Hash AbslHashValue(Hash hash, BasicPoint p) {  // NOLINT(readability-identifier-naming)
    return Hash::combine(std::move(hash), p.x, p.y);
  }
};

/// Half-open: it holds its left and top edges, but not its right and bottom ones.
template <class T>
struct BasicRect {
  T x{};
  T y{};
  T width{};
  T height{};

  static BasicRect between(T left, T top, T right, T bottom) {
    return {left, top, std::max<T>(right - left, 0), std::max<T>(bottom - top, 0)};
  }
  T right() const { return x + width; }
  T bottom() const { return y + height; }
  BasicPoint<T> corner() const { return {x, y}; }
  BasicPoint<T> center() const { return {x + width / 2, y + height / 2}; }
  bool empty() const { return width <= 0 || height <= 0; }
  double area() const { return static_cast<double>(width) * static_cast<double>(height); }
  bool contains(BasicPoint<T> p) const { return p.x >= x && p.x < right() && p.y >= y && p.y < bottom(); }
  bool contains(const BasicRect& r) const {
    return r.x >= x && r.right() <= right() && r.y >= y && r.bottom() <= bottom();
  }
  bool overlaps(const BasicRect& other) const { return !(*this & other).empty(); }
  BasicRect grown(T margin) const {
    return {x - margin, y - margin, width + 2 * margin, height + 2 * margin};
  }

  friend bool operator==(const BasicRect&, const BasicRect&) = default;
  friend BasicRect operator+(const BasicRect& r, BasicPoint<T> by) {
    return {r.x + by.x, r.y + by.y, r.width, r.height};
  }
  /// The intersection.
  friend BasicRect operator&(const BasicRect& a, const BasicRect& b) {
    return between(std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.right(), b.right()),
                   std::min(a.bottom(), b.bottom()));
  }
  /// The least rectangle that holds both.
  friend BasicRect operator|(const BasicRect& a, const BasicRect& b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return between(std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.right(), b.right()),
                   std::max(a.bottom(), b.bottom()));
  }
  BasicRect& operator|=(const BasicRect& other) { return *this = *this | other; }
};

using Point = BasicPoint<int64_t>;  ///< A cell.
using Rect = BasicRect<int64_t>;    ///< Cells.
using Vec = BasicPoint<double>;     ///< A place in a picture, in pixels.
using Box = BasicRect<double>;      ///< An area of a picture, in pixels.
using PixelRect = BasicRect<int>;   ///< Whole pixels.

struct Size {
  int width = 0;
  int height = 0;
  PixelRect rect() const { return {0, 0, width, height}; }
  friend bool operator==(const Size&, const Size&) = default;
};

/// Every cell that coordinates can name. Its sides still fit in 64 bits.
inline constexpr Rect kEverywhere{-(int64_t{1} << 61), -(int64_t{1} << 61), int64_t{1} << 62,
                                  int64_t{1} << 62};

template <class T>
constexpr double real(T value) {
  return static_cast<double>(value);
}
inline int round_to_int(double value) { return static_cast<int>(std::floor(value + 0.5)); }
inline double length(Vec v) { return std::sqrt(v.x * v.x + v.y * v.y); }
inline Rect cell_rect(Point cell) { return {cell.x, cell.y, 1, 1}; }
inline Box to_box(const PixelRect& r) { return {real(r.x), real(r.y), real(r.width), real(r.height)}; }

/// Clockwise from north.
inline constexpr std::array<Point, 8> kCompass{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// `n`, `ne` and so on, from the signs of a direction; empty for none.
constexpr std::string_view compass_point(Point direction) {
  constexpr std::array<std::string_view, 9> kNames{"nw", "n", "ne", "w", "", "e", "sw", "s", "se"};
  return kNames[4 + 3 * std::clamp<int64_t>(direction.y, -1, 1) + std::clamp<int64_t>(direction.x, -1, 1)];
}

/// The whole pixels that a box touches.
inline PixelRect enclosing(const Box& box) {
  const auto whole = [](double v) { return static_cast<int>(std::clamp(v, -1e9, 1e9)); };
  return PixelRect::between(whole(std::floor(box.x)), whole(std::floor(box.y)), whole(std::ceil(box.right())),
                            whole(std::ceil(box.bottom())));
}

/// Division that rounds down, whereas `/` rounds towards zero. The divisor must be positive.
constexpr int64_t floor_div(int64_t a, int64_t b) { return a / b - (a % b < 0 ? 1 : 0); }
constexpr int64_t ceil_div(int64_t a, int64_t b) { return -floor_div(-a, b); }
constexpr int64_t floor_mod(int64_t a, int64_t b) { return a - floor_div(a, b) * b; }

/// A place on the plane, where whole numbers are the centres of cells. A double alone would lose the
/// fraction, and then the cell, far from the origin.
struct Position {
  Point cell;
  Vec offset;

  friend bool operator==(const Position&, const Position&) = default;
  friend Vec operator-(const Position& a, const Position& b) {
    return Vec{real(a.cell.x - b.cell.x), real(a.cell.y - b.cell.y)} + (a.offset - b.offset);
  }
  friend Position operator+(const Position& p, Vec by) {
    const Vec sum = p.offset + by;
    const Vec whole{std::floor(sum.x), std::floor(sum.y)};
    // It stops at the edge of the plane, so that differences between positions always fit.
    const auto moved = [](int64_t from, double distance) {
      return std::clamp(from + static_cast<int64_t>(std::clamp(distance, -0x1p62, 0x1p62)), kEverywhere.x,
                        kEverywhere.right());
    };
    return {{moved(p.cell.x, whole.x), moved(p.cell.y, whole.y)}, sum - whole};
  }
};

inline Position middle_of(const Rect& r) {
  return Position{r.center()} + Vec{r.width % 2 == 0 ? -0.5 : 0, r.height % 2 == 0 ? -0.5 : 0};
}

}  // namespace lifereel
