#pragma once

#include <map>
#include <set>

#include "lifereel/base/color.hpp"
#include "lifereel/base/error.hpp"
#include "lifereel/base/files.hpp"
#include "lifereel/base/geometry.hpp"

namespace lifereel {

struct FrameHashes {
  int64_t generation = 0;
  uint64_t cells = 0;  ///< Of every board, in view or not.
  /// Of all but colours that no library's version can change: words, views, annotations.
  uint64_t layout = 0;
  uint64_t pixels = 0;  ///< Or of the bytes, for an output that holds data.
  friend bool operator==(const FrameHashes&, const FrameHashes&) = default;
};

struct KeyFrame {
  std::string file;  ///< A PNG beside the manifest; empty for data, or if only hashes are kept.
  uint64_t digest = 0;
  std::vector<std::string> cells;  ///< Each board as RLE, or empty where it has too many.
  std::set<std::string> words;     ///< All that it draws.
};

/// For each thing that frames hold, such as "the caption", its value from each frame at which it changes. It
/// only explains a failure: the hashes decide.
using Contents = std::map<std::string, std::map<int64_t, std::string>>;

/// What an output should be: a manifest with hashes of every frame, and pictures of a few.
struct Baseline {
  static constexpr std::string_view kSuffix = ".baseline.json";

  static constexpr int kVersion = 2;

  int version = kVersion;
  std::string program;  ///< The version of lifereel that drew it.
  fs::path scene;       ///< Relative to the folder of baselines.
  Size size;
  std::string fps;
  std::map<std::string, std::string> libraries;
  /// What goes into the file besides its frames, such as a video's quality or an SVG's alt text.
  std::map<std::string, std::string> settings;
  /// Those that the scene names. They stand apart from the layout's hash, since a tolerance applies to them.
  std::vector<Color> colors;
  std::optional<uint64_t> vector_file;  ///< A digest of its shapes, which hold more than pixels can show.
  std::vector<FrameHashes> frames;
  std::map<int64_t, KeyFrame> key_frames;
  Contents contents;
  std::vector<std::string> steps;
  std::vector<std::string> lines;  ///< The first of an output that holds data.
};

/// What the files of an output's baseline are named after.
fs::path baseline_name(const fs::path& output);
fs::path manifest_path(const fs::path& folder, const fs::path& output);

std::string key_frame_name(const fs::path& manifest, int64_t frame);

std::string to_manifest(const Baseline& baseline);
/// Throws an Error if the file is damaged or from a later version.
Baseline read_manifest(const fs::path& path);

/// Removes the key frames that a manifest in `folder` names, except some.
void remove_pictures(const Baseline& old, const fs::path& folder, const std::set<std::string>& kept = {});

}  // namespace lifereel
