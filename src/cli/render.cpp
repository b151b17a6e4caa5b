// `render` and `validate`.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "lifereel/base/strings.hpp"

namespace lifereel::cli {
namespace {

using Status = OutputResult::Status;
using Clock = std::chrono::steady_clock;

Json to_json(const std::vector<TimedPart>& parts) {
  Json list = Json::array();
  for (const auto& [name, start, duration] : parts)
    list.push_back({{"name", name}, {"start", start}, {"duration", duration}});
  return list;
}

Json to_json(const std::vector<SceneResult>& results) {
  Json scenes = Json::array();
  for (const SceneResult& result : results) {
    Json scene{{"scene", result.name}, {"outputs", Json::array()}, {"errors", Json::array()}};
    for (const OutputResult& output : result.outputs) {
      scene["outputs"].push_back(
          {{"file", output.path.string()},
           {"status", std::array{"written", "up to date", "failed"}[static_cast<size_t>(output.status)]},
           {"size", {output.size.width, output.size.height}},
           {"frames", output.frames},
           {"alt", output.alt}});
      if (!output.format.holds_timeline) continue;
      scene["outputs"].back()["chapters"] = to_json(output.chapters);
      scene["outputs"].back()["steps"] = to_json(output.steps);
    }
    for (const Diagnostic& error : result.errors)
      scene["errors"].push_back(
          {{"at", error.where.to_string()}, {"cause", error.cause}, {"hint", error.hint}});
    scenes.push_back(std::move(scene));
  }
  return {{"scenes", scenes}};
}

std::string describe(const OutputResult& output, bool timings) {
  std::string line = "wrote " + output.path.string();
  if (!output.format.is_data())
    line += fmt::format(" ({}×{}{})", output.size.width, output.size.height,
                        output.format.is_moving() ? ", " + counted(output.frames, "frame")
                        : output.frames > 1       ? ", " + counted(output.frames, "page")
                                                  : "");
  const Timings& t = output.timings;
  if (timings) {
    line += fmt::format("\n  {:.3f} s planning its scene, then {:.3f} s writing\n  over all threads:", t.plan,
                        t.write);
    for (size_t i = 0; i < t.stages.size(); ++i)
      line += fmt::format("{} {:.3f} s {}", i == 0 ? "" : ",", t.stages[i], kStageNames[i]);
  }
  return line;
}

std::vector<SceneResult> render_once(const Options& options, Console& console) {
  const auto start = Clock::now();
  Observer observer = observer_for(console, "rendering");
  observer.finished = [&, report_errors = observer.finished](const SceneResult& scene) {
    report_errors(scene);
    for (const OutputResult& output : scene.outputs) {
      if (output.status == Status::written) console.note(describe(output, options.timings));
    }
  };
  std::vector<SceneResult> results = render(options.render, observer);
  console.stop();
  std::array<int64_t, 3> outputs{};
  for (const SceneResult& scene : results) {
    for (const OutputResult& output : scene.outputs) ++outputs[static_cast<size_t>(output.status)];
  }
  const auto failed =
      std::ranges::count_if(results, [](const SceneResult& scene) { return !scene.errors.empty(); });
  console.note(fmt::format("{}: {} written, {} up to date{}, in {:.2f} s",
                           counted(std::ssize(results), "scene"), counted(outputs[0], "output"), outputs[1],
                           failed > 0 ? fmt::format(", {} failed", counted(failed, "scene")) : "",
                           std::chrono::duration<double>(Clock::now() - start).count()));
  if (options.prints_depfile) print(to_depfile(results, "."));
  if (options.json) print_json(to_json(results));
  return results;
}

/// When each file was last changed. Folders count too, for scenes that come and go.
std::map<fs::path, fs::file_time_type> stamps_of(const Selection& selection,
                                                 const std::set<fs::path>& files) {
  std::map<fs::path, fs::file_time_type> stamps;
  std::error_code absent;
  for (const fs::path& file : files) stamps[file] = fs::last_write_time(file, absent);
  for (const std::string& input : selection.inputs) {
    for (const fs::path& scene :
         fs::is_directory(input, absent) ? list_scenes(input).scenes : std::set<fs::path>{input})
      stamps[scene] = fs::last_write_time(scene, absent);
  }
  return stamps;
}

[[noreturn]] void watch(Options options, Console& console) {
  using namespace std::chrono_literals;
  std::set<fs::path> files;
  for (;;) {
    // Taken before the render, so that a change made meanwhile is not missed.
    auto stamps = stamps_of(options.render.selection, files);
    Diagnostics failures;
    guarded(failures, {}, [&] {
      for (const SceneResult& scene : render_once(options, console))
        files.insert(scene.inputs.begin(), scene.inputs.end());
    });
    console.stop();
    for (const Diagnostic& failure : failures.list()) console.error(failure);
    stamps.merge(stamps_of(options.render.selection, files));
    options.render.force = false;
    console.note("watching for changes; stop with Ctrl-C");
    while (stamps_of(options.render.selection, files) == stamps) std::this_thread::sleep_for(150ms);
  }
}

}  // namespace

int render_command(const Options& options, Console& console) {
  if (options.watch) watch(options, console);
  return exit_code(render_once(options, console));
}

int validate_command(const Options& options, Console& console) {
  const std::vector<SceneResult> results =
      validate(options.render.selection, observer_for(console, "validating"));
  console.stop();
  int64_t errors = 0;
  for (const SceneResult& scene : results) errors += std::ssize(scene.errors);
  console.note(fmt::format("{}: {}", counted(std::ssize(results), "scene"),
                           errors == 0 ? "valid" : counted(errors, "error")));
  if (options.json) print_json(to_json(results));
  return exit_code(results);
}

}  // namespace lifereel::cli
