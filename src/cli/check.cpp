// `check` and `merge`.
#include "lifereel/batch/check.hpp"

#include <fmt/core.h>

#include "commands.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel::cli {
namespace {

void tell(const CheckResults& results, Console& console) {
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
  for (const Diagnostic& failure : results.other_failures()) console.error(failure);
  for (const fs::path& manifest : results.obsolete) {
    if (!results.fails_on_obsolete())
      console.note((results.updating ? "pruned the obsolete baseline " : "obsolete baseline: ") +
                   manifest.string());
  }
  console.note(results.headline());
}

void print_data(const CheckResults& results, const Options& options) {
  if (options.json) {
    print(to_json(results));
  } else if (environment("GITHUB_ACTIONS") == "true") {
    print(to_github_annotations(results));
  }
}

}  // namespace

int check_command(const Options& options, Console& console) {
  const CheckResults results = check({options.render.selection, options.baseline, options.tolerance,
                                      options.update, options.strict, options.hashes_only},
                                     observer_for(console, "checking"));
  console.stop();
  tell(results, console);
  print_data(results, options);
  if (!options.report.empty()) add_to_report(results, options.report);
  return results.exit_code();
}

int merge_command(const Options& options, Console& console) {
  std::vector<fs::path> folders(options.reports.begin(), options.reports.end());
  // A shell's pattern may also match the report of an earlier merge.
  const auto own = std::ranges::find_if(folders, [&](const fs::path& folder) {
    std::error_code absent;
    return fs::equivalent(folder, options.report, absent);
  });
  if (own != folders.end() && folders.size() > 1) folders.erase(own);
  const CheckResults results = merge_reports(folders);
  for (const SceneResult& scene : results.scenes) {
    for (const Diagnostic& error : scene.errors) console.error(error);
  }
  tell(results, console);
  print_data(results, options);
  if (!options.report.empty()) write_report(results, options.report);
  return results.exit_code();
}

}  // namespace lifereel::cli
