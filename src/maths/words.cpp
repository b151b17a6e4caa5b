// A formula as a line of plain characters.
#include "lifereel/base/strings.hpp"
#include "lifereel/maths/formula.hpp"
#include "symbols.hpp"

namespace lifereel::maths {
namespace {

using Shape = Atom::Shape;

std::string say(const Row& row);

std::string as_one(const Row& row) {
  const std::string words = say(row);
  const bool is_one_sign = row.size() == 1 && row[0].parts.empty() && !row[0].above && !row[0].below;
  return is_one_sign || made_of(words, "0123456789") ? words : '(' + words + ')';
}

std::string say_table(const Atom& table) {
  std::string words;
  for (size_t i = 0; i < table.parts.size(); ++i)
    words += (i == 0 ? "" : i % table.columns.size() == 0 ? "; " : " ") + say(table.parts[i]);
  return words;
}

std::string say_body(const Atom& atom) {
  switch (atom.shape) {
    case Shape::symbol:
      return utf8_of(atom.alphabet == Alphabet::blackboard
                         ? std::u32string{in_alphabet(atom.text[0], atom.alphabet)}
                         : atom.text);
    case Shape::words: return utf8_of(atom.text);
    case Shape::space: return atom.length > 0 ? " " : "";
    case Shape::fraction:
      return atom.has_bar ? as_one(atom.parts[0]) + '/' + as_one(atom.parts[1])
                          : say(atom.parts[0]) + ", " + say(atom.parts[1]);
    case Shape::root:
      return (atom.parts[1].empty() ? "" : '[' + say(atom.parts[1]) + ']') + "√" + as_one(atom.parts[0]);
    case Shape::accent: return as_one(atom.parts[0]) + utf8_of(atom.text);
    case Shape::overline: return as_one(atom.parts[0]) + "\u0305";
    case Shape::table: return say_table(atom);
    default: return say(atom.parts[0]);
  }
}

std::string say(const Row& row) {
  std::string words;
  for (const Atom& atom : row) {
    const bool joins = (atom.role == Role::binary || atom.role == Role::relation) && !words.empty() &&
                       !words.ends_with(' ') && !words.ends_with('(');
    // In a line, a fraction would swallow a factor beside it.
    const auto is_factor = [](const Atom& other) {
      return (other.role == Role::ordinary && other.text != U".") || other.role == Role::inner ||
             other.role == Role::large || other.role == Role::opening;
    };
    const bool needs_brackets =
        atom.shape == Shape::fraction && atom.has_bar &&
        (atom.above || (&atom != &row.back() && is_factor((&atom)[1])) ||
         (&atom != row.data() && (&atom)[-1].role != Role::opening && is_factor((&atom)[-1])));
    if (atom.role == Role::relation && &atom != row.data() && (&atom)[-1].role == Role::relation)
      words.pop_back();
    if (joins) words += ' ';
    if (atom.shape == Shape::fraction && !atom.has_bar) words += 'C';
    if (atom.fences && atom.fences->first != 0) words += utf8_of({&atom.fences->first, 1});
    words += needs_brackets ? '(' + say_body(atom) + ')' : say_body(atom);
    if (atom.fences && atom.fences->second != 0) words += utf8_of({&atom.fences->second, 1});
    if (atom.below) words += '_' + as_one(*atom.below);
    if (atom.above) {
      const std::string above = as_one(*atom.above);
      words += above == "′" ? above : '^' + above;
    }
    if (joins || atom.role == Role::relation || atom.role == Role::punctuation || atom.role == Role::large)
      words += ' ';
  }
  return std::string(trim(replace_all(words, "  ", " ")));
}

}  // namespace

}  // namespace lifereel::maths

std::string lifereel::formula_in_words(std::string_view tex) { return maths::say(maths::parse(tex)); }
