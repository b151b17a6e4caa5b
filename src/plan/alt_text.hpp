#pragma once

#include "script.hpp"

/// What screen readers say in place of an output: its title, what each board shows, and its captions.
namespace lifereel {

std::string describe_still(const FrameState& frame);
/// From the name and the description of each. Of a long film, the later ones are only named.
std::string describe_chapters(const std::vector<std::pair<std::string, std::string>>& chapters);

/// Of a script's own frames.
struct FrameRange {
  int64_t first = 0;
  int64_t end = 0;
};
std::string describe_film(const Script& script, FrameRange shown, const FrameState& first,
                          const FrameState& last);

}  // namespace lifereel
