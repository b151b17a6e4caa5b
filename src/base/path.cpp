#include "lifereel/base/path.hpp"

namespace lifereel {

Path& Path::move(Vec to) {
  verbs.push_back(Verb::move);
  points.push_back(to);
  return *this;
}

Path& Path::line(Vec to) {
  verbs.push_back(Verb::line);
  points.push_back(to);
  return *this;
}

Path& Path::curve(Vec first, Vec second, Vec to) {
  verbs.push_back(Verb::curve);
  points.insert(points.end(), {first, second, to});
  return *this;
}

Path& Path::close() {
  verbs.push_back(Verb::close);
  return *this;
}

Path& Path::polygon(const std::vector<Vec>& corners) {
  move(corners.front());
  for (size_t i = 1; i < corners.size(); ++i) line(corners[i]);
  return close();
}

Path& Path::rectangle(const Box& box, double radius) {
  const std::vector<Vec> corners{
      {box.right(), box.y}, {box.right(), box.bottom()}, {box.x, box.bottom()}, box.corner()};
  radius = std::min({radius, box.width / 2, box.height / 2});
  if (radius <= 0) return polygon(corners);
  constexpr double kHandle = 1 - 0.5523;  // From the corner, for a quarter of a circle.
  Vec heading{radius, 0};
  move(box.corner() + heading);
  for (const Vec corner : corners) {
    const Vec next{-heading.y, heading.x};
    line(corner - heading).curve(corner - heading * kHandle, corner + next * kHandle, corner + next);
    heading = next;
  }
  return close();
}

Path& Path::circle(Vec center, double radius) {
  return rectangle(Box{center.x, center.y}.grown(radius), radius);
}

Path& Path::append(const Path& other, Vec offset, double scale) {
  verbs.insert(verbs.end(), other.verbs.begin(), other.verbs.end());
  for (const Vec point : other.points) points.push_back(point * scale + offset);
  return *this;
}

Box Path::bounds() const {
  if (points.empty()) return {};
  const auto [left, right] = std::ranges::minmax(points, {}, &Vec::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Vec::y);
  return Box::between(left.x, top.y, right.x, bottom.y);
}

}  // namespace lifereel
