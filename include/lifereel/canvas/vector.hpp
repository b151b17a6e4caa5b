#pragma once

#include "lifereel/canvas/picture.hpp"

namespace lifereel {

struct Metadata {
  std::string title;
  std::string description;
  std::string language;
};

/// Text becomes outlines, so that it looks the same wherever the file is opened.
std::string to_svg(const Picture& picture, const Metadata& metadata);

/// One page, at a point for each pixel, with text that can be selected.
std::string to_pdf(const Picture& picture, const Metadata& metadata);

}  // namespace lifereel
