#pragma once

#include "lifereel/batch/render.hpp"

namespace lifereel {

struct CheckOptions {
  Selection selection;
  fs::path baseline;
  int tolerance = 0;  ///< For each channel of a pixel. Cells have none.
  bool update = false;
  bool strict = false;       ///< Then an obsolete baseline is a failure.
  bool hashes_only = false;  ///< An update then writes no pictures.
};

struct ChangedLine {
  bool is_new = false;  ///< Otherwise it is gone.
  int64_t number = 0;   ///< From 1, in the text that has it.
  std::string text;
};

/// How an output differs from its baseline.
struct Difference {
  /// Of `missing`, `size`, `timing`, `cells`, `data`, `settings` and `pixels`.
  std::vector<std::string> kinds;
  std::optional<int64_t> frame;  ///< The first that differs.
  std::optional<int64_t> generation;
  std::vector<std::string> details;
  /// PNG files of one frame that shows it; any may be empty.
  int64_t pictured_frame = 0;
  std::string expected, actual, diff;
  Size expected_size, actual_size;
  std::vector<ChangedLine> lines;  ///< Of an output that holds data.

  std::string summary() const;
};

struct CheckedOutput {
  std::string scene;
  fs::path file;
  Location where;
  int64_t frames = 0;
  bool updated = false;
  std::optional<Difference> difference;
};

/// The part of a batch that some results cover.
struct Coverage {
  uint64_t batch = 0;
  int64_t shard_count = 1;
  std::set<int64_t> shards{1};

  bool is_whole() const { return std::ssize(shards) == shard_count; }
  bool is_of_one_batch_with(const Coverage& other) const {
    return batch == other.batch && shard_count == other.shard_count;
  }
};

struct CheckResults {
  bool updating = false;
  bool strict = false;
  Coverage coverage;
  std::vector<SceneResult> scenes;
  std::vector<CheckedOutput> outputs;
  /// Manifests of outputs that the scenes checked no longer have. An update has removed them.
  std::vector<fs::path> obsolete;
  std::vector<int64_t> missing_shards;  ///< The first few, once reports have been merged.

  int64_t failures() const;
  bool fails_on_obsolete() const { return strict && !updating && !obsolete.empty(); }
  /// Those that belong to no scene: obsolete baselines, if it is strict, and missing shards.
  std::vector<Diagnostic> other_failures() const;
  int exit_code() const;
  /// The outcome in one line, with the worst of it first.
  std::string headline() const;
};

/// Compares every frame, before encoding, with the baselines; or writes them.
CheckResults check(const CheckOptions& options, const Observer& observer = {});

std::string to_json(const CheckResults& results);
/// Workflow commands that GitHub Actions shows beside the scenes' lines.
std::string to_github_annotations(const CheckResults& results);
/// index.html, report.json, junit.xml, and the PNGs of each difference.
void write_report(const CheckResults& results, const fs::path& folder);
/// The same, but it keeps what other shards of the batch have reported there.
void add_to_report(const CheckResults& results, const fs::path& folder);
/// The results in the reports of several shards. Throws an Error unless they are of one batch.
CheckResults merge_reports(const std::vector<fs::path>& folders);

}  // namespace lifereel
