#include "lifereel/scene/format.hpp"

#include <fmt/core.h>

#include <array>

#include "lifereel/base/error.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel {

Format format_of(const fs::path& file) {
  constexpr auto kExtensions = std::to_array<std::pair<std::string_view, Format>>({
      {".png", Format::png},
      {".svg", Format::svg},
      {".pdf", Format::pdf},
      {".mp4", Format::mp4},
      {".webm", Format::webm},
      {".mkv", Format::mkv},
      {".gif", Format::gif},
      {".apng", Format::apng},
      {".webp", Format::webp},
      {".json", Format::json},
      {".rle", Format::rle},
      {".rle3", Format::rle},
      {".csv", Format::csv},
      {".vtt", Format::vtt},
  });
  const std::string extension = lower(file.extension().string());
  if (file.string().find(kFramePlaceholder) != std::string::npos) {
    if (extension == ".png" && file.parent_path().string().find(kFramePlaceholder) == std::string::npos)
      return Format::frames;
    throw Error(Failure::input, "{frame} may only stand in the name of a PNG",
                "write it as in \"frames/{frame}.png\"");
  }
  std::vector<std::string> known;
  for (const auto& [name, format] : kExtensions) {
    if (extension == name) return format;
    known.emplace_back(name);
  }
  throw Error(Failure::input,
              fmt::format("the extension of '{}' names no output format", file.filename().string()),
              "use one of: " + join(known, ", "));
}

}  // namespace lifereel
