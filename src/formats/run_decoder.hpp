#pragma once

#include <fmt/core.h>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "pattern_reader.hpp"

namespace lifereel {

/// Turns `[count]symbol` items into cells. The data may come in pieces.
class RunDecoder {
 public:
  /// States above 24 have a prefix: one of ten letters, from `first_prefix` on.
  RunDecoder(PatternReader& reader, char first_prefix) : reader_(reader), first_prefix_(first_prefix) {}

  /// Returns false once it has met the closing `!`.
  bool feed(std::string_view data) {
    for (size_t i = 0; i < data.size(); ++i) {
      if (count_ < 0 && first_prefix_ > 'o') i += short_items(data.substr(i));
      if (i == data.size()) break;
      const char c = data[i];
      if (is_digit(c)) {
        if (count_ < 0) count_at_ = data.substr(i);
        if (count_ > limits::kCoordinate / 10) fail_too_far(count_at_);
        count_ = std::max<int64_t>(count_, 0) * 10 + (c - '0');
      } else if (c == '!') {
        require_no_count("'!' follows");
        return false;
      } else if (!is_space(c)) {
        i += item(data.substr(i)) - 1;
      }
    }
    return true;
  }

  void require_no_count(std::string_view what) const {
    if (count_ >= 0)
      reader_.fail(count_at_, fmt::format("{} the count {}, with no symbol", what, count_),
                   "the file was probably cut off");
  }
  /// Takes the count that is waiting for a symbol, for one that the caller knows; 1 if there is none.
  int64_t take_count() {
    if (count_ == 0) reader_.fail(count_at_, "a count cannot be 0");
    return std::abs(std::exchange(count_, -1));
  }
  void go_to_row(int64_t row) { at_ = {0, row}; }

  /// The rows begun.
  int64_t rows() const { return at_.y + 1; }
  int64_t column() const { return at_.x; }

 private:
  static constexpr int kStatesPerPrefix = 24;

  static bool is_state_letter(char c) { return c >= 'A' && c <= 'X'; }

  [[noreturn]] void fail_too_far(std::string_view at) const {
    reader_.fail(at, "the pattern reaches past the limit of 10^18 cells from the origin", "", Failure::limit);
  }

  /// Reads as many items of `b` and `o`, with counts under 64, as there are; returns their length. They are
  /// nearly all of a large file, and come in no order that a branch could predict.
  size_t short_items(std::string_view data) {
    uint64_t word = 0;
    uint64_t offset = at_.x % kTileWidth;
    Point start = at_ - Point{at_.x % kTileWidth, 0};
    uint64_t count = 0;
    size_t length = 0;
    for (size_t i = 0; i < data.size(); ++i) {
      const auto value = static_cast<uint64_t>(data[i] - '0');
      const uint64_t digit = 0 - uint64_t{value < 10};
      const uint64_t live = 0 - uint64_t{data[i] == 'o'};
      const uint64_t run = (count + uint64_t{count == 0}) & ~digit;
      count = (count * 10 + value) & digit;
      if (((digit & (0 - uint64_t{count - 1 < kTileWidth - 1})) | live | uint64_t{data[i] == 'b'}) == 0)
        break;
      const uint64_t bits = ((uint64_t{1} << run) - 1) & live;
      word |= bits << offset;
      length = (length & digit) | ((i + 1) & ~digit);
      if (offset + run >= kTileWidth) {
        reader_.set_bits(start, std::exchange(word, bits >> (kTileWidth - offset)));
        start.x += kTileWidth;
      }
      offset = (offset + run) % kTileWidth;
    }
    reader_.set_bits(start, word);
    at_.x = start.x + static_cast<int64_t>(offset);
    return length;
  }

  /// Returns the length of the symbol.
  size_t item(std::string_view data) {
    const int64_t count = take_count();
    const char c = data[0];
    const bool prefix = c >= first_prefix_ && c < first_prefix_ + 10;
    if (prefix && data.size() == 1 && reader_.rule().states.size() > kStatesPerPrefix + 1)
      reader_.fail(data, "this line ends between the two letters of a state", "join it to the next line");
    size_t length = 1;
    uint8_t state = 0;
    if (prefix && data.size() > 1 && is_state_letter(data[1])) {
      length = 2;
      state = reader_.state_for((c - first_prefix_ + 1) * kStatesPerPrefix + data[1] - 'A' + 1,
                                data.substr(0, 2));
    } else if (c == 'o' || (c >= 'p' && c <= 'z')) {
      state = 1;
    } else if (is_state_letter(c)) {
      state = reader_.state_for(c - 'A' + 1, data.substr(0, 1));
    } else if (c != 'b' && c != '.' && c != '$') {
      reader_.fail(data, "this character has no meaning in run-length data",
                   "b is a dead cell, o a live one, $ ends a row and ! the pattern");
    }
    if (state != 0) reader_.set({at_, count, state});
    at_ = c == '$' ? Point{0, at_.y + count} : Point{at_.x + count, at_.y};
    if (std::max(at_.x, at_.y) > limits::kCoordinate) fail_too_far(data);
    return length;
  }

  PatternReader& reader_;
  char first_prefix_;
  Point at_;
  int64_t count_ = -1;
  std::string_view count_at_;
};

}  // namespace lifereel
