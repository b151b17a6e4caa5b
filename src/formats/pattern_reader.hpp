#pragma once

#include "lifereel/formats/pattern.hpp"

namespace lifereel {

/// What the readers of all formats share: the lines, errors that point into them, and the pattern so far.
/// Every string_view given to it must lie in the text.
class PatternReader {
 public:
  PatternReader(std::shared_ptr<const Source> source, const std::optional<Rule>& rule);

  std::string_view text() const { return source_->text; }
  /// What has not been read yet.
  std::string_view rest() const { return rest_; }
  /// Trimmed. Lines end at LF, CRLF or a lone CR.
  std::optional<std::string_view> next_line();
  void restart() { rest_ = text(); }

  [[noreturn]] void fail(std::string_view at, std::string cause, std::string hint = {},
                         Failure failure = Failure::input) const;
  int64_t coordinate(std::string_view word) const;
  /// Two whole numbers, apart by spaces or a comma.
  std::optional<Point> point(std::string_view words) const;

  void set_rule(std::string_view notation, std::string_view suffix = {});
  const Rule& rule() const { return rule_ ? *rule_ : Rule::life(); }
  void set_generation(std::string_view digits);
  /// The number to show for that generation, where it is another.
  void renumber(std::string_view digits) { number_ = coordinate(digits); }
  void set_name(std::string_view name);

  /// The state that a file's state stands for under the rule; `symbol` is blamed if there is none.
  uint8_t state_for(int64_t written, std::string_view symbol) const;
  void set(const Run& run) { builder_.set(run); }
  void set_bits(Point start, uint64_t bits) { builder_.set_bits(start, bits); }
  /// The cells that were set.
  Grid take_cells() { return builder_.finish(); }
  Pattern finish(SnapshotPtr cells) const {
    return {std::move(cells), rule_, number_ ? number_ : generation_, name_,
            generation_ ? std::optional(*generation_ % 2 != 0) : std::nullopt};
  }
  Pattern finish(Grid cells) const { return finish(std::make_shared<Grid>(std::move(cells))); }
  Pattern finish() { return finish(take_cells()); }

 private:
  std::shared_ptr<const Source> source_;
  std::string_view rest_;
  std::optional<Rule> rule_;
  bool rule_is_imposed_;
  std::optional<int64_t> generation_;
  std::optional<int64_t> number_;
  std::string name_;
  GridBuilder builder_;
};

Pattern read_rle(PatternReader& reader);
Pattern read_rle3(PatternReader& reader);
Pattern read_mcell(PatternReader& reader);
Pattern read_macrocell(PatternReader& reader);
Pattern read_plaintext(PatternReader& reader);
/// Life 1.05, Life 1.06 and Xlife: pictures placed by `#P`, and lists of coordinates.
Pattern read_life(PatternReader& reader);

}  // namespace lifereel
