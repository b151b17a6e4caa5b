#pragma once

#include <mutex>
#include <set>

#include "lifereel/base/input_files.hpp"
#include "lifereel/scene/scene.hpp"

namespace lifereel {

/// Reads the patterns that a scene names, each only once.
class PatternStore {
 public:
  explicit PatternStore(std::shared_ptr<InputFiles> files) : files_(std::move(files)) {}

  InputFiles& files() const { return *files_; }
  /// Before any transform. `rule`, if given, replaces the pattern's own.
  std::shared_ptr<const Pattern> get(const PatternItem& item, const std::optional<Rule>& rule);

 private:
  std::shared_ptr<InputFiles> files_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<const Pattern>> patterns_;
};

/// What a command's PATTERN names: a file, `-` for standard input, cells in RLE, an apgcode or a catalogue
/// entry.
PatternItem item_for_argument(const std::string& argument);

/// What a board's pattern files say together.
struct ResolvedRule {
  Rule rule;  ///< As it stands at the start, since under B0 odd and even steps differ.
  std::set<int64_t> generations;
};

/// Reads every item, and throws one Error for all that are wrong or whose rules disagree.
ResolvedRule resolve_rule(const Board& board, PatternStore& store);

}  // namespace lifereel
