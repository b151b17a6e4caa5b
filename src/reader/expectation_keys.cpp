// The keys of the facts that a scene states.
#include <fmt/core.h>

#include "keys.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/formats/catalogue.hpp"

namespace lifereel::schema {
namespace {

Type<decltype(Expectation::census)> census() {
  return {
      {R"({"type":"object","additionalProperties":{"type":"integer","minimum":0}})", "map of name to count"},
      [](const Node& node, Diagnostics& diagnostics) {
        if (!node.is_map()) mismatch(node, "a map such as {block: 8}");
        decltype(Expectation::census) counts;
        for (size_t i = 0; i < node.keys.size(); ++i) {
          diagnostics.attempt(node.keys[i].where, [&] {
            const std::string& name = node.keys[i].text;
            const std::string code(looks_like_apgcode(name) ? name
                                                            : require_in_catalogue(name).fact("apgcode"));
            if (code.empty())
              throw Error(Failure::input, fmt::format("'{}' is not one object, so no census counts it", name),
                          "count its parts");
            counts.emplace_back(code, located(integer(0, INT64_MAX)).read(node.items[i], diagnostics));
          });
        }
        return counts;
      }};
}

Type<std::optional<int64_t>> generation_or_null() {
  return {{R"({"type":["integer","null"]})", "generation, or `null`"},
          [](const Node& node, Diagnostics& diagnostics) {
            return node.kind == Node::Kind::null ? std::nullopt
                                                 : std::optional(generation().read(node, diagnostics));
          }};
}

}  // namespace

const Record<Expectation>& expectation_keys() {
  const auto count = located(integer(0, INT64_MAX));
  static const auto record =
      Record<Expectation>{{.name = "expectation",
                           .heading = "An item of `expect`: facts about the start state's own evolution. A "
                                      "false one fails the scene before anything is written.",
                           .companions = {{"generation", {"population", "peak"}}}}}
          .key("generation", located(generation()), &Expectation::generation,
               "When `population` holds, or when `peak` is reached.")
          .key("population", count, &Expectation::population,
               "The live cells at `generation`, or else at the start.")
          .key("peak", count, &Expectation::peak,
               "The greatest population: of all time if the pattern is proved to settle, and otherwise up to "
               "`generation`.")
          .key("settled_at", located(generation_or_null()), &Expectation::settled_at,
               "The proved generation; `null` expects no proof.")
          .key("ships", count, &Expectation::ships, "How many ships there are once it has settled.")
          .key("period", located(integer(1, INT64_MAX)), &Expectation::period,
               "The least number of steps after which the whole start state recurs.")
          .key("moves", located(point()), &Expectation::moves, "How far it has then moved.")
          .key("census", census(), &Expectation::census,
               "How many of each object listed there are once it has settled, by name or apgcode.");
  return record;
}

}  // namespace lifereel::schema
