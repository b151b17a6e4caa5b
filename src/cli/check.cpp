#include "lifereel/batch/check.hpp"

#include <fmt/core.h>

#include "commands.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel::cli {

int check_command(const Options& options, Console& console) {
  const CheckResults results =
      check({options.render.selection, options.baseline, options.tolerance, options.update},
            observer_for(console, "checking"));
  console.stop();

  for (const CheckedOutput& output : results.outputs) {
    if (output.updated) console.note("updated the baseline of " + output.file.string());
    if (!output.difference) continue;
    console.error({output.where,
                   fmt::format("{}: {}\n  {}", output.file.string(), output.difference->summary(),
                               join(output.difference->details, "\n  ")),
                   output.difference->kinds.front() != "missing"
                       ? "if the change is intended, run again with --update"
                       : ""});
  }
  for (const fs::path& manifest : results.obsolete)
    console.note((options.update ? "pruned the obsolete baseline " : "obsolete baseline: ") +
                 manifest.string());
  console.note(results.headline());

  if (!options.report.empty()) write_report(results, options.report);
  if (options.json) {
    print(to_json(results));
  } else if (environment("GITHUB_ACTIONS") == "true") {
    print(to_github_annotations(results));
  }
  return results.exit_code();
}

}  // namespace lifereel::cli
