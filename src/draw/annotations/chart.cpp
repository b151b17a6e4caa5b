// The population chart of a board that has no panel, on a card in its corner.
#include "board_canvas.hpp"
#include "panel.hpp"

namespace lifereel {
namespace {

void declare(schema::Record<Show>& keys) {
  using namespace schema;
  using Names = std::vector<Located<std::string>>;
  const auto names = list_of(located(string()));
  const Type<std::pair<bool, Names>> states{
      either(boolean().form, {R"({"type":"array","items":{"type":["string","integer"]}})", "list of state"}),
      [names](const Node& node, Diagnostics& diagnostics) {
        return node.is_list() ? std::pair(!node.items.empty(), names.read(node, diagnostics))
                              : std::pair(boolean().read(node, diagnostics), Names());
      }};
  const auto store_states = [](Show& show, const std::pair<bool, Names>& choice) {
    show.set(setting::kChartByState, std::optional(choice.first));
    show.set(setting::kChartedStates, choice.second);
  };
  static const auto details =
      Record<Show>{{.name = "chart", .heading = "Details of `show.chart`."}}
          .key("scale", words<bool>({"linear", "log"}), setting::kLogPopulation,
               "Of the population axis. Default `linear`.")
          .key("time", words<bool>({"linear", "log"}), setting::kLogTime,
               "Of the generation axis. Default `linear`, and `log` once a step has accelerated past 10,000 "
               "generations.")
          .key("sampled", boolean(), setting::kSampledChart,
               "Whether it plots only some generations. By default, when that saves more than a few seconds.")
          .key("states", states, store_states,
               "A curve for each state, or for those listed, in place of the population; a `.csv` then has a "
               "column for each. By default, under a table of up to 8 states.")
          .key("parts", boolean(), setting::kChartByPart,
               "A curve, and a column, for each part too. On by default.");
  declare_switch(
      keys, details, setting::kChart,
      "The population since the last edit. On with the panel; without it, on a card in the corner.");
}

void check(const Show& show, const Rule& rule) {
  for (const auto& [name, where] : show[setting::kChartedStates]) {
    if (blaming(where, [&, &own = name] { return rule.state_named(own); }) == 0)
      throw Error(where, "empty cells are not counted", "chart another state");
  }
}

void paint(BoardCanvas& canvas) {
  if (!canvas.board.chart || canvas.has_panel) return;
  const auto [card, unit] = chart_card_in(canvas.camera.viewport, canvas.frame.layout->unit);
  const Color backing = canvas.theme.background.alpha == 255 ? canvas.theme.background : canvas.paper();
  canvas.add(Shape{Path().rectangle(card.grown(-0.5), 12 * unit), backing, canvas.theme.grid, 1});
  canvas.taken.add(card);
  paint_chart(canvas.picture, *canvas.frame.style, canvas.board,
              Box::between(card.x + 18 * unit, card.y + 14 * unit, card.right() - 24 * unit,
                           card.bottom() - 8 * unit),
              unit);
}

}  // namespace

Annotation chart_annotation() {
  return {.declare = declare, .check = check, .painters = {{Depth::edges, paint}}, .works_in_space = true};
}

}  // namespace lifereel
