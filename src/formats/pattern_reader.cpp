#include "pattern_reader.hpp"

#include <fmt/core.h>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/life/marked_rule.hpp"

namespace lifereel {

PatternReader::PatternReader(std::shared_ptr<const Source> source, const std::optional<Rule>& rule,
                             ReadingHints hints)
    : source_(std::move(source)),
      rest_(source_->text),
      rule_(rule),
      rule_is_imposed_(rule.has_value()),
      hints_(std::move(hints)) {}

std::optional<std::string_view> PatternReader::next_line() {
  const auto line = next_untrimmed_line();
  return line ? std::optional(trim(*line)) : std::nullopt;
}

std::optional<std::string_view> PatternReader::next_untrimmed_line() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line(rest_.begin(),
                              std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }));
  rest_.remove_prefix(line.size());
  // Python's CSV writer ends lines in CR, CR, LF on Windows.
  rest_.remove_prefix(rest_.starts_with("\r\r\n") ? 3
                      : rest_.starts_with("\r\n") ? 2
                                                  : std::min<size_t>(1, rest_.size()));
  return line;
}

void PatternReader::fail(std::string_view at, std::string cause, std::string hint, Failure failure) const {
  throw Error(Location::of_offset(source_, at.data() - text().data()), std::move(cause), std::move(hint),
              failure);
}

int64_t PatternReader::coordinate(std::string_view word) const {
  const auto value = parse_integer(word);
  if (!value || *value > limits::kCoordinate || *value < -limits::kCoordinate) {
    fail(word, fmt::format("'{}' is not a whole number between -10^18 and 10^18", word.substr(0, 40)));
  }
  return *value;
}

std::optional<Point> PatternReader::point(std::string_view words) const {
  auto parts = split(words, ',');
  if (parts.size() == 1) parts = split_words(words);
  const auto numeric = [](std::string_view word) {
    return !word.empty() && is_digit(word.back()) &&
           word.find_first_not_of("+-0123456789") == std::string_view::npos;
  };
  if (parts.size() != 2 || !numeric(trim(parts[0])) || !numeric(trim(parts[1]))) return std::nullopt;
  return Point{coordinate(trim(parts[0])), coordinate(trim(parts[1]))};
}

void PatternReader::set_rule(std::string_view notation, std::string_view suffix) {
  try {
    set_rule(parse_rule(std::string(notation).append(suffix), rule_is_imposed_ ? nullptr : hints_.find_rule));
  } catch (const Error& error) {
    const Diagnostic& why = error.diagnostics().front();
    if (why.where.source) throw;
    if (!rule_is_imposed_) fail(notation, why.cause, why.hint, why.failure);
  }
}

void PatternReader::set_rule(const Rule& rule) {
  if (!rule_is_imposed_) rule_ = rule;
  drops_marks_ = rule.states.kind == States::Kind::marked && rule_->states.kind == States::Kind::fading;
}

bool PatternReader::take_rule_from(std::string_view line) {
  const auto after = [](std::string_view text, size_t count, const char* filler) {
    return text.substr(std::min(text.find_first_not_of(filler, count), text.size()));
  };
  const std::string_view words = after(line, 0, "#!/% \t");
  const bool by_word = lower(words.substr(0, 4)) == "rule";
  const bool by_letter = !by_word && lower(line.substr(0, 2)) == "#r";
  const size_t key_size = lower(words.substr(0, 6)) == "rules:" ? 5 : 4;
  const std::string_view value = by_word     ? after(words, key_size, ":= \t")
                                 : by_letter ? trim(line.substr(2))
                                             : words;
  if (value.empty() || point(value)) return false;
  // Beside any other word, only the form B…/S… is beyond doubt; a title such as "Maze" is not.
  const bool has_letters = lower(value).starts_with('b') && lower(value).find("/s") != std::string::npos;
  if (!by_word && !by_letter && !has_letters) return false;
  // Prose can start alike, as in "#Rotated", so what is no rule is an error only after a separator.
  const std::string_view separator = by_word     ? trim(words.substr(key_size)).substr(0, 1)
                                     : by_letter ? line.substr(2, 1)
                                                 : "";
  const bool is_meant =
      by_word ? (separator == ":" || separator == "=") && split_words(value).size() == 1
              : by_letter && (is_space(separator[0]) || is_digit(separator[0]) || separator == "/");
  const auto is_rule = [](std::string_view text) {
    return Diagnostics().attempt({}, [&] { parse_rule(text); });
  };
  // As in "Rule: B36/S23 (HighLife)".
  const std::string_view first_word = value.substr(0, value.find_first_of(" \t"));
  const bool is_whole = is_meant || is_rule(value);
  if (!is_whole && !(by_word && first_word.contains('/') && is_rule(first_word))) return false;
  set_rule(is_whole ? value : first_word);
  return true;
}

void PatternReader::set_generation(std::string_view digits) { generation_ = coordinate(digits); }

void PatternReader::set_name(std::string_view name) {
  if (name_.empty()) name_ = trim(name);
}

uint8_t PatternReader::state_for(int64_t written, std::string_view symbol) const {
  if (drops_marks_ && written >= 0) {
    if (written != kWallState) return static_cast<uint8_t>(written % 2);
    fail(symbol,
         fmt::format("state 6 kills its live neighbours, so the pattern would not behave the same under {}",
                     rule().name),
         "keep the file's own rule");
  }
  if (written < 0 || written >= rule().states.size()) {
    fail(symbol,
         fmt::format("'{}' is state {}, but {} has {} states", symbol, written, rule().name,
                     rule().states.size()),
         "give the rule that the pattern was made for");
  }
  return static_cast<uint8_t>(written);
}

}  // namespace lifereel
