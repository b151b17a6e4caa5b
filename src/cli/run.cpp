#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/engine/navigator.hpp"
#include "lifereel/plan/data.hpp"

namespace lifereel::cli {

namespace {

/// Goes through every generation, and notes its population if there is a list for them.
SnapshotPtr one_by_one(SnapshotPtr cells, const Rule& rule, int64_t steps,
                       std::vector<int64_t>* populations) {
  const auto engine = make_engine(*std::exchange(cells, nullptr), rule);
  step_through(*engine, steps, [&](int64_t /*step*/) {
    if (populations != nullptr) populations->push_back(engine->population());
  });
  return engine->snapshot();
}

}  // namespace

int run_command(const Options& options, Console& console) {
  const std::string extension = lower(fs::path(options.output).extension().string());
  const bool as_plaintext = extension == ".cells" || extension == ".txt";
  if (!extension.empty() && !as_plaintext && extension != ".csv" && extension != ".rle" &&
      extension != ".rle3") {
    throw Error(Failure::input, fmt::format("'run' does not write '{}'", extension),
                "name the file .rle, .cells, .txt or .csv; for a picture, use 'lifereel render'");
  }
  Start start = load_start(options);
  if (extension == ".rle3") require_three_dimensions(start.rule);
  std::vector<int64_t> populations{start.rule.states.population(*start.cells)};
  SnapshotPtr cells = std::move(start.cells);
  if (options.generations > 0) {
    console.start("simulating", 1);
    const bool listed = !options.populations.empty();
    cells =
        listed || !suits_hashlife(start.rule)
            ? one_by_one(std::move(cells), start.rule, options.generations, listed ? &populations : nullptr)
            : Navigator(std::move(cells), start.rule, 0).at(options.generations);
    console.stop();
  }

  const int64_t generation = start.generation + options.generations;
  if (!options.populations.empty()) {
    ProtectedFiles protected_files;
    for (const fs::path& file : start.files) protected_files.add_input(file);
    // Only -o may take the pattern's place, which advances a file where it stands.
    if (!options.output.empty()) protected_files.add_output(options.output);
    write_data(options.populations, to_csv(start.generation, populations));
  }
  if (!options.output.empty()) {
    const Rule rule = start.rule.after(options.generations);
    write_data(options.output, as_plaintext          ? to_plaintext(*cells, rule)
                               : extension == ".csv" ? to_matrix(*cells, rule)
                                                     : to_rle(*cells, rule, generation));
  }
  const SnapshotPtr counted_cells = start.rule.states.counted(cells);
  const int64_t population = counted_cells->population();
  const std::vector<int64_t> box =
      population > 0 ? start.rule.lattice->box_of(*counted_cells) : std::vector<int64_t>();
  if (options.json) {
    Json result{{"rule", start.rule.notation()},
                {"generation", generation},
                {"population", population},
                {"bounds", box.empty() ? Json() : Json(box)}};
    if (start.rule.states.size() > 2) result["states"] = Json::parse(states_to_json(*cells));
    print_json(result);
  } else if (options.populations != "-" && options.output != "-" && !options.quiet) {
    print(fmt::format("generation {} of {}: {}{}\n", generation, start.rule.notation(),
                      counted(population, "cell"),
                      box.empty() ? "" : fmt::format(" in [{}]", fmt::join(box, ", "))));
  }
  return 0;
}

}  // namespace lifereel::cli
