#include "comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <bit>

#include "baseline_version_1.hpp"
#include "contents.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/batch/writer.hpp"
#include "lifereel/encode/png.hpp"
#include "line_diff.hpp"

namespace lifereel {
namespace {

constexpr size_t kListedCells = 12;

int channel_distance(uint32_t a, uint32_t b) {
  int most = 0;
  for (int shift = 0; a != b && shift < 32; shift += 8)
    most = std::max(most, std::abs(static_cast<int>(a >> shift & 255) - static_cast<int>(b >> shift & 255)));
  return most;
}

struct PixelDiff {
  int64_t count = 0;
  int most = 0;
  Image picture;  ///< The actual image, paled, with what differs in red.

  PixelDiff(const Image& expected, const Image& actual, int tolerance) : picture(actual.size) {
    for (size_t i = 0; i < actual.pixels.size(); ++i) {
      const int distance = channel_distance(expected.pixels[i], actual.pixels[i]);
      most = std::max(most, distance);
      count += distance > tolerance ? 1 : 0;
      picture.pixels[i] =
          distance > tolerance ? 0xffe5173f : 0xffc0c0c0 + (actual.pixels[i] >> 10 & 63) * 0x010101;
    }
  }
};

std::string list_cells(const Cells& cells) {
  std::vector<std::string> words;
  for (const Cell& cell : std::span(cells).first(std::min(cells.size(), kListedCells)))
    words.push_back(fmt::format("[{}]", fmt::join(Coordinates::of(cell.at).numbers(), ", ")));
  if (cells.size() > kListedCells) words.push_back(fmt::format("and {} more", cells.size() - kListedCells));
  return words.empty() ? "none" : join(words, " ");
}

std::string describe_changes(const Cells& then, const Cells& now) {
  Cells added, gone, kept, changed;
  std::set_difference(now.begin(), now.end(), then.begin(), then.end(), std::back_inserter(added));
  std::set_difference(then.begin(), then.end(), now.begin(), now.end(), std::back_inserter(gone));
  std::set_intersection(now.begin(), now.end(), then.begin(), then.end(), std::back_inserter(kept));
  const auto before = [&](const Cell& cell) {
    return std::lower_bound(then.begin(), then.end(), cell)->state;
  };
  std::ranges::copy_if(kept, std::back_inserter(changed),
                       [&](const Cell& cell) { return before(cell) != cell.state; });
  std::string text = fmt::format("new cells: {}; cells gone: {}", list_cells(added), list_cells(gone));
  if (changed.empty()) return text;
  return fmt::format("{}; in another state: {} (the first went from {} to {})", text, list_cells(changed),
                     before(changed[0]), changed[0].state);
}

std::vector<std::string> changed_words(const std::set<std::string>& then, const std::set<std::string>& now) {
  std::vector<std::string> changes;
  for (const bool is_new : {false, true}) {
    std::vector<std::string> words;
    std::ranges::set_difference(is_new ? now : then, is_new ? then : now, std::back_inserter(words));
    words.resize(std::min(words.size(), kListedCells));
    if (!words.empty())
      changes.push_back(fmt::format("words that are {}: {}", is_new ? "new" : "gone", join(words, ", ")));
  }
  return changes;
}

/// Both lists start with the theme's.
std::vector<std::string> changed_colors(const std::vector<Color>& then, const std::vector<Color>& now) {
  constexpr size_t kMost = 4;
  std::vector<std::string> changes;
  const size_t comparable =
      then.size() == now.size() ? now.size() : std::min({then.size(), now.size(), theme_colors().size()});
  for (size_t i = 0; i < comparable && changes.size() < kMost; ++i) {
    const std::string name =
        i < theme_colors().size() ? fmt::format("the theme's '{}'", theme_colors()[i].key) : "the colour";
    if (then[i].hex() != now[i].hex())
      changes.push_back(fmt::format("{} {} became {}", name, then[i].hex(), now[i].hex()));
  }
  return changes;
}

/// In quotes, without most of the words at either end that the other text has too.
std::string what_differs(std::string_view text, std::string_view other) {
  if (text.empty()) return "absent";
  constexpr int64_t kContext = 6;
  const auto words = split(text, ' '), others = split(other, ' ');
  const int64_t before = std::ranges::mismatch(words, others).in1 - words.begin();
  const int64_t after =
      std::mismatch(words.rbegin(), words.rend() - before, others.rbegin(), others.rend() - before).first -
      words.rbegin();
  return fmt::format("'{}{}{}'", before > kContext ? "… " : "",
                     fmt::join(words.begin() + std::max<int64_t>(before - kContext, 0),
                               words.end() - std::max<int64_t>(after - kContext, 0), " "),
                     after > kContext ? " …" : "");
}

class Comparison {
 public:
  Comparison(const Baseline& expected, const fs::path& folder, const Baseline& actual, const Plan& plan,
             const Format& format, int tolerance)
      : expected_(expected),
        folder_(folder),
        actual_(actual),
        plan_(plan),
        format_(format),
        // A tolerance needs pictures to measure against.
        tolerance_(expected.key_frames.begin()->second.file.empty() ? 0 : tolerance),
        shared_(std::min(std::ssize(expected.frames), std::ssize(actual.frames))) {}

  std::optional<Difference> run() {
    if (!format_.is_data()) {
      compare_shape();
      compare_frames();
      if (result_.kinds.empty()) compare_pixels();
      compare_settings();
      compare_pictures();
      if (!result_.kinds.empty()) explain();
    } else if (expected_.frames[0].pixels != actual_.frames[0].pixels) {
      compare_lines();
    }
    if (result_.kinds.empty()) return std::nullopt;
    if (expected_.program != actual_.program) {
      result_.details.push_back(
          fmt::format("the baseline was drawn by lifereel {}, and this is {}; its changelog lists the "
                      "pictures that change",
                      expected_.program, actual_.program));
    }
    for (const auto& [name, version] : actual_.libraries) {
      const auto then = expected_.libraries.find(name);
      if (then != expected_.libraries.end() && then->second != version) {
        result_.details.push_back(
            fmt::format("the baseline was drawn with {} {}, and this is {}; if only the edges of shapes "
                        "differ, use --tolerance",
                        name, then->second, version));
      }
    }
    if (result_.frame)
      result_.generation =
          actual_.frames[std::min(*result_.frame, std::ssize(actual_.frames) - 1)].generation;
    return std::move(result_);
  }

 private:
  void report(const std::string& kind, std::optional<int64_t> frame, std::string detail) {
    if (std::ranges::count(result_.kinds, kind) == 0) result_.kinds.push_back(kind);
    if (frame) result_.frame = std::min(*frame, result_.frame.value_or(*frame));
    result_.details.push_back(std::move(detail));
  }

  /// The frames in which one hash differs.
  template <class T>
  std::vector<int64_t> differing(T FrameHashes::* hash) const {
    std::vector<int64_t> frames;
    for (int64_t i = 0; i < shared_; ++i) {
      if (expected_.frames[i].*hash != actual_.frames[i].*hash) frames.push_back(i);
    }
    return frames;
  }

  std::string extent_of(const std::vector<int64_t>& frames) const {
    const std::string first =
        fmt::format("frame {} (generation {})", frames.front(), actual_.frames[frames.front()].generation);
    return frames.size() == 1 ? first : fmt::format("{} frames, from {}", frames.size(), first);
  }

  void compare_shape() {
    if (expected_.size != actual_.size) {
      report("size", 0,
             fmt::format("the size is {}×{}, and was {}×{}", actual_.size.width, actual_.size.height,
                         expected_.size.width, expected_.size.height));
    }
    if (expected_.fps != actual_.fps)
      report("timing", 0,
             fmt::format("there are {} frames a second, and were {}", actual_.fps, expected_.fps));
    if (expected_.frames.size() != actual_.frames.size()) {
      report("timing", shared_,
             fmt::format("there are {} frames, and were {}", actual_.frames.size(), expected_.frames.size()));
    }
  }

  void compare_frames() {
    const auto shifted = differing(&FrameHashes::generation);
    if (!shifted.empty()) {
      const int64_t i = shifted.front();
      report("timing", i,
             fmt::format("frame {} shows generation {}, and showed {}", i, actual_.frames[i].generation,
                         expected_.frames[i].generation));
    }
    // Another generation has other cells, which is no news.
    auto cells = differing(&FrameHashes::cells);
    std::erase_if(cells, [&](int64_t i) { return std::ranges::binary_search(shifted, i); });
    if (!cells.empty()) {
      report("cells", cells.front(), "the cells differ in " + extent_of(cells));
      name_cells(cells);
    }
  }

  void compare_pixels() {
    const auto pixels = differing(&FrameHashes::pixels);
    if (pixels.empty()) return;
    auto layout = differing(&FrameHashes::layout);
    std::erase_if(layout, [&](int64_t i) { return !std::ranges::binary_search(pixels, i); });
    if (tolerance_ == 0) {
      report("pixels", pixels.front(),
             "the cells are the same, but the pixels differ in " + extent_of(pixels));
    } else if (!layout.empty()) {
      report("pixels", layout.front(),
             "the words, the view or the annotations differ in " + extent_of(layout));
    } else if (colors_differ() || is_unexplained(pixels)) {
      report("pixels", pixels.front(),
             (colors_differ() ? "the scene's colours have changed, and the pixels differ in "
                              : "the libraries and the key frames are the same, but the pixels differ in ") +
                 extent_of(pixels));
    }
  }

  bool colors_differ() const {
    return expected_.version > 1 &&
           !std::ranges::equal(expected_.colors, actual_.colors, [&](Color a, Color b) {
             return channel_distance(std::bit_cast<uint32_t>(a), std::bit_cast<uint32_t>(b)) <= tolerance_;
           });
  }

  /// Version 1 kept neither colours nor phrases. But a change between key frames alone, under the very same
  /// libraries, is not one that a tolerance is for.
  bool is_unexplained(const std::vector<int64_t>& frames) const {
    return expected_.version == 1 && expected_.libraries == actual_.libraries &&
           std::ranges::none_of(frames, [&](int64_t frame) { return expected_.key_frames.contains(frame); });
  }

  /// What the file holds besides its frames.
  void compare_settings() {
    auto names = actual_.settings;
    names.insert(expected_.settings.begin(), expected_.settings.end());
    for (const auto& entry : names) {
      const std::string& name = entry.first;
      const auto value_in = [&](const Baseline& baseline) {
        return baseline.settings.contains(name) ? baseline.settings.at(name) : "";
      };
      if (expected_.version == 1 && !expected_.settings.contains(name) && version_1::may_lack(name)) continue;
      const std::string is = value_in(actual_), was = value_in(expected_);
      if (is != was)
        report("settings", std::nullopt,
               fmt::format("the {} is {}, and was {}", name, what_differs(is, was), what_differs(was, is)));
    }
    if (!result_.kinds.empty() || tolerance_ > 0) return;
    if (format_.has_palette && colors_differ())
      report("settings", std::nullopt, "the palette differs, since it holds every colour of the scene");
    if (expected_.vector_file && expected_.vector_file != actual_.vector_file)
      report("data", 0, "the file's content differs, in ways too fine for pixels or hidden from view");
  }

  void compare_lines() {
    constexpr size_t kMostQuoted = 6;
    constexpr size_t kLongestQuote = 200;
    if (!expected_.lines.empty()) result_.lines = changed_lines(expected_.lines, actual_.lines);
    report("data", 0,
           result_.lines.empty() ? "the file's content differs, in lines that the baseline does not keep"
                                 : "the file's content differs");
    for (const auto& [is_new, number, text] :
         std::span(result_.lines).first(std::min(result_.lines.size(), kMostQuoted)))
      result_.details.push_back(
          fmt::format("line {} {}: {:.{}}", number, is_new ? "is" : "was", trim(text), kLongestQuote));
  }

  /// Says what an author would call the change, before all else.
  void explain() {
    std::vector<int64_t> frames = differing(&FrameHashes::layout);
    const auto same_hashes = [&](int64_t a, int64_t b) {
      return expected_.frames[b].layout == expected_.frames[a].layout &&
             actual_.frames[b].layout == actual_.frames[a].layout;
    };
    frames.erase(std::unique(frames.begin(), frames.end(), same_hashes), frames.end());
    const StepChanges steps = expected_.steps.empty() ? StepChanges() : changed_steps(expected_.steps, plan_);
    // Later frames have only moved in time, and would seem to have changed in every way.
    const bool has_moved = expected_.frames.size() != actual_.frames.size() && !steps.sentences.empty();
    if (has_moved) std::erase_if(frames, [&](int64_t frame) { return frame >= steps.first_frame; });
    if (has_moved && !frames.empty()) result_.frame = std::min(*result_.frame, frames.front());
    std::vector<std::string> changes = changes_in(expected_.contents, plan_, frames);
    if (const auto key = expected_.key_frames.find(result_.pictured_frame);
        changes.empty() && !has_moved && key != expected_.key_frames.end() && !expected_.contents.empty())
      changes = changed_words(key->second.words, words_in(plan_, key->first));
    if (expected_.version > 1)
      std::ranges::copy(changed_colors(expected_.colors, actual_.colors), std::back_inserter(changes));
    changes.insert_range(changes.begin(), steps.sentences);
    // A view that fits the cells changes with them, and is then no cause.
    const auto effects = std::ranges::stable_partition(changes, [&](const std::string& change) {
      return !std::ranges::contains(result_.kinds, "cells") || !change.starts_with("the view");
    });
    result_.details.insert(result_.details.begin(), changes.begin(), effects.begin());
    result_.details.append_range(effects);
    result_.expected_size = expected_.size;
    result_.actual_size = actual_.size;
  }

  /// The baseline holds the cells themselves only for its key frames.
  void name_cells(const std::vector<int64_t>& frames) {
    for (const auto& [index, key] : expected_.key_frames) {
      if (!std::ranges::binary_search(frames, index)) continue;
      const FrameState frame = plan_.state(index);
      for (size_t board = 0; board < std::min(key.cells.size(), frame.boards.size()); ++board) {
        if (key.cells[board].empty() || frame.boards[board].cells()->population() > limits::kListedCells)
          continue;
        // The rule that they name may be in a file that has gone, so they are read under one that has every
        // state.
        const ReadingHints hints{
            .find_rule = [](const std::string& /*name*/) { return parse_rule("/2/256"); }};
        const Cells then =
            parse_pattern("the baseline's cells", key.cells[board], std::nullopt, hints).cells->cells();
        const Cells now = frame.boards[board].cells()->cells();
        if (then == now) continue;
        result_.details.push_back(fmt::format(
            "in frame {}{}, {}", index, frame.boards.size() > 1 ? fmt::format(", board {}", board + 1) : "",
            describe_changes(then, now)));
      }
      return;
    }
  }

  void compare_pictures() {
    for (const auto& [index, key] : expected_.key_frames) {
      const auto stored = digest_file(folder_ / key.file);
      if (index >= shared_ || key.file.empty() ||
          (stored == key.digest && expected_.frames[index].pixels == actual_.frames[index].pixels))
        continue;
      std::string bytes = stored ? read_file(folder_ / key.file, limits::kPatternBytes) : "";
      const auto then = decode_png(bytes);
      if (!then) {
        report("missing", std::nullopt,
               fmt::format("the baseline's picture '{}' is missing or damaged", key.file));
        continue;
      }
      const Image now = image_of(plan_, index);
      const auto diff = then->size == now.size
                            ? std::optional(PixelDiff(*then, now, result_.kinds.empty() ? tolerance_ : 0))
                            : std::nullopt;
      if (diff && diff->count == 0) continue;
      std::string detail = diff ? fmt::format("in frame {}, {} pixels differ, by up to {} in a channel",
                                              index, diff->count, diff->most)
                                : fmt::format("'{}' has another size", key.file);
      if (result_.kinds.empty())
        report(diff ? "pixels" : "size", index, detail);
      else if (diff)
        result_.details.push_back(std::move(detail));
      result_.pictured_frame = index;
      result_.expected = std::move(bytes);
      result_.actual = encode_png(now);
      if (diff) result_.diff = encode_png(diff->picture);
      return;
    }
    if (result_.kinds.empty()) return;
    result_.pictured_frame = std::min(result_.frame.value_or(0), std::ssize(actual_.frames) - 1);
    result_.actual = encode_png(image_of(plan_, result_.pictured_frame));
  }

  const Baseline& expected_;
  const fs::path& folder_;
  const Baseline& actual_;
  const Plan& plan_;
  const Format& format_;
  int tolerance_;
  int64_t shared_;
  Difference result_;
};

}  // namespace

std::string Difference::summary() const {
  if (kinds == std::vector<std::string>{"missing"}) return "the baseline is missing";
  return join(kinds, " and ") + " changed" +
         (frame ? fmt::format(", first in frame {} (generation {})", *frame, generation.value_or(0)) : "");
}

std::optional<Difference> compare(const Baseline& expected, const fs::path& folder, const Baseline& actual,
                                  const Plan& plan, const Format& format, int tolerance) {
  return Comparison(expected, folder, actual, plan, format, tolerance).run();
}

}  // namespace lifereel
