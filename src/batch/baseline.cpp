#include "baseline.hpp"

#include <fmt/core.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "lifereel/base/digest.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/scene/format.hpp"

namespace lifereel {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kFormat = "lifereel-baseline";
constexpr int kVersion = 1;

void require(bool sound) {
  if (!sound) throw std::invalid_argument("damaged");
}

uint64_t from_hex(std::string_view text) {
  uint64_t value = 0;
  require(text.size() == 16 && std::from_chars(text.data(), text.data() + text.size(), value, 16).ptr ==
                                   text.data() + text.size());
  return value;
}

Baseline baseline_from(const Json& json) {
  Baseline baseline{json.at("scene").get<std::string>(),
                    {json.at("size").at(0), json.at("size").at(1)},
                    json.at("fps"),
                    json.at("libraries")};
  for (const Json& entry : json.at("frames")) {
    const auto words = split_words(entry.get_ref<const std::string&>());
    require(words.size() == 5);
    const int64_t count = parse_integer(words[0]).value_or(0);
    require(count > 0 && count <= limits::kFrames - std::ssize(baseline.frames) && parse_integer(words[1]));
    baseline.frames.insert(
        baseline.frames.end(), count,
        {*parse_integer(words[1]), from_hex(words[2]), from_hex(words[3]), from_hex(words[4])});
  }
  for (const Json& entry : json.at("key_frames")) {
    const int64_t frame = entry.at("frame");
    const KeyFrame key{entry.at("file"), from_hex(entry.at("digest").get<std::string>()), entry.at("cells")};
    // An update removes the files that a manifest names, so they must be its own.
    require(frame >= 0 && frame < std::ssize(baseline.frames) && key.file.find('/') == std::string::npos &&
            (key.file.empty() || key.file.ends_with(fmt::format(".frame-{:05}.png", frame))));
    baseline.key_frames[frame] = key;
  }
  require(!baseline.key_frames.empty());
  return baseline;
}

}  // namespace

fs::path baseline_name(const fs::path& output) {
  return replace_all(output.lexically_normal().string(), kFramePlaceholder, "frames");
}

fs::path manifest_path(const fs::path& folder, const fs::path& output) {
  return (folder / baseline_name(output) += Baseline::kSuffix).lexically_normal();
}

std::string to_manifest(const Baseline& baseline) {
  Json frames = Json::array();
  for (auto first = baseline.frames.begin(); first != baseline.frames.end();) {
    const auto end =
        std::find_if(first, baseline.frames.end(), [&](const FrameHashes& frame) { return frame != *first; });
    frames.push_back(fmt::format("{} {} {} {} {}", end - first, first->generation, to_hex(first->cells),
                                 to_hex(first->layout), to_hex(first->pixels)));
    first = end;
  }
  Json keys = Json::array();
  for (const auto& [frame, key] : baseline.key_frames)
    keys.push_back(
        {{"frame", frame}, {"file", key.file}, {"digest", to_hex(key.digest)}, {"cells", key.cells}});
  const Json manifest{{"format", kFormat},
                      {"version", kVersion},
                      {"scene", baseline.scene.string()},
                      {"size", {baseline.size.width, baseline.size.height}},
                      {"fps", baseline.fps},
                      {"libraries", baseline.libraries},
                      {"key_frames", keys},
                      {"frames", frames}};
  return manifest.dump(1, ' ', false, Json::error_handler_t::replace) + '\n';
}

void remove_pictures(const Baseline& old, const fs::path& folder, const std::set<std::string>& kept) {
  for (const auto& [frame, key] : old.key_frames) {
    if (!key.file.empty() && !kept.contains(key.file)) fs::remove(folder / key.file);
  }
}

Baseline read_manifest(const fs::path& path) {
  const Json json = Json::parse(read_file(path, limits::kPatternBytes), nullptr, false);
  if (json.is_object() && json.value("format", Json()) == kFormat &&
      json.value("version", Json()) > kVersion) {
    throw Error(Location::of_file(path),
                fmt::format("this baseline has version {}, and this program reads version {}",
                            json["version"].dump(), kVersion),
                "use a newer lifereel");
  }
  try {
    require(json.at("format") == kFormat && json.at("version") == kVersion);
    return baseline_from(json);
  } catch (const std::exception&) {
    throw Error(Location::of_file(path), "this baseline is damaged",
                "restore it from version control, or write it again with --update", Failure::untrue);
  }
}

}  // namespace lifereel
