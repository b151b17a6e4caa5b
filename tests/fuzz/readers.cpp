#include "readers.hpp"

#include <stdexcept>

#include "lifereel/formats/pattern.hpp"
#include "lifereel/reader/reader.hpp"

namespace lifereel::fuzz {
namespace {

template <class Read>
auto attempt(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const Error&) {
    return std::nullopt;
  }
}

void require(bool truth, const char* what) {
  if (!truth) throw std::logic_error(what);
}

}  // namespace

void read_pattern(const std::string& bytes) {
  const auto pattern = attempt([&] { return parse_pattern("input", bytes); });
  if (!pattern || pattern->cells->population() > 10'000) return;
  const Rule rule = pattern->rule.value_or(Rule::life());
  // A file may put cells outside its own grid. What is written of any other must be read back, with no Error.
  const auto text = attempt([&] {
    require_fit(*pattern->cells, rule);
    return to_rle(*pattern->cells, rule, 0);
  });
  if (!text) return;
  const auto again = attempt([&] { return parse_pattern("copy", *text); });
  require(again && again->cells->cells() == pattern->cells->cells(),
          "the cells change when written and read");
}

void read_rule(const std::string& bytes) {
  if (const auto rule = attempt([&] { return lifereel::read_rule(bytes); }))
    require(parse_rule(rule->name) == *rule, "the rule's name is of another rule");
}

void read_scene(const std::string& bytes) {
  const SceneFile file = lifereel::read_scene({"input.yaml", bytes});
  for (const Diagnostic& error : file.diagnostics.sorted())
    require(!error.to_string().empty(), "an empty message");
  require(!file.outputs.empty() || !file.diagnostics.empty(), "neither an output nor a reason");
}

}  // namespace lifereel::fuzz
