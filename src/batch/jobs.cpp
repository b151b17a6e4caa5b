#include "lifereel/batch/jobs.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/parallel_for_each.h>

#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/formats/catalogue.hpp"
#include "lifereel/plan/explainer.hpp"

namespace lifereel {
namespace {

bool is_yaml(const fs::path& path) {
  const std::string extension = lower(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

bool is_scene(const fs::path& path) { return is_yaml(path) && !path.filename().string().starts_with('_'); }

void add_folder(std::vector<Job>& jobs, const fs::path& folder) {
  std::set<fs::path> scenes;
  Job unusable{folder};
  guarded(unusable.scene.diagnostics, {}, [&] {
    scenes = scenes_in(folder);
    if (scenes.empty())
      throw Error(Location::of_file(folder), "this folder holds no scenes",
                  "scenes end in .yaml, and do not start with '_'");
  });
  for (const fs::path& path : scenes)
    jobs.push_back({path, path.lexically_relative(folder).replace_extension()});
  if (scenes.empty()) jobs.push_back(std::move(unusable));
}

/// A pattern stands for a scene that holds only it.
void read_pattern_job(Job& job, const Overrides& overrides) {
  std::error_code ignored;
  const bool is_file =
      job.name == "-" || fs::exists(job.name, ignored) || job.name.find_first_of("./") != std::string::npos;
  const char* kind = is_file ? "file" : looks_like_apgcode(job.name) ? "apgcode" : "name";
  const CatalogueEntry* entry = kind == std::string_view("name") ? &require_in_catalogue(job.name) : nullptr;
  if (entry != nullptr) job.key = entry->id;
  if (job.name == "-") job.key = "pattern";
  job.text = fmt::format("patterns: [{{{}: '{}'}}]\n", kind, replace_all(job.name, "'", "''"));
  job.scene = read_scene({job.key.string() + ".yaml", job.text}, overrides);
  const auto is_set = [&](std::string_view key) {
    return std::ranges::any_of(overrides.settings, [&](const auto& s) { return s.starts_with(key); });
  };
  for (Output& output : job.scene.outputs) {
    if (!is_moving(output.format) && output.format != Format::vtt) continue;
    Scene& scene = output.scene;
    if (!is_set("show.panel")) scene.show.panel = true;
    if (is_set("title") || entry == nullptr) continue;
    scene.title = {{{"", capitalised(entry->name(lower(scene.language.value)))}}};
  }
}

void read_job(Job& job, const Overrides& overrides) {
  if (!job.scene.diagnostics.empty()) return;
  Diagnostics early;
  guarded(early, {}, [&] {
    if (job.is_pattern) return read_pattern_job(job, overrides);
    job.text = read_file(job.name, limits::kSceneBytes);
    job.scene = read_scene({job.name, job.text}, overrides);
  });
  for (const Diagnostic& diagnostic : early.list()) job.scene.diagnostics.add(diagnostic);
}

void require_distinct_outputs(std::vector<Job>& jobs) {
  std::map<fs::path, std::pair<Job*, Location>> owners;
  for (Job& job : jobs) {
    for (const Output& output : job.scene.outputs) {
      const auto [owner, added] = owners.try_emplace(output.file.lexically_normal(), &job, output.where);
      if (added) continue;
      const auto& [other, where] = owner->second;
      const auto clash = [&](const Location& at, const Location& with) {
        return Diagnostic{at,
                          fmt::format("two outputs have the path '{}'; the other is from {}",
                                      output.file.string(), with.to_string()),
                          "give each output a name of its own"};
      };
      job.scene.diagnostics.add(clash(output.where, where));
      // Neither is written, so that the result does not depend on their order.
      if (other != &job) other->scene.diagnostics.add(clash(where, output.where));
    }
  }
}

/// A file's own name for its pattern, as far as the fonts can show it.
Text title_for_file(const Job& job, const Scene& scene) {
  std::string name = job.scene.patterns->get(scene.patterns.front(), scene.rule)->name;
  if (name.empty() || name.size() > 200 || !is_valid_utf8(name)) name = job.key.string();
  Diagnostics unprintable;
  if (!is_valid_utf8(name) || !unprintable.attempt({}, [&] { Typesetter().require_glyphs(name); })) return {};
  return {{{"", replace_all(replace_all(name, "{", "{{"), "}", "}}")}}};
}

/// What can still be checked in a scene that has mistakes already, so that all come in one pass.
void check_references(const Scene& scene, SceneFile& file) {
  file.diagnostics.attempt(scene.language.where, [&] {
    const std::string code = Language::load(scene.language.value, *file.inputs).code();
    for (const Text* text : {&scene.title, &scene.caption})
      file.diagnostics.attempt({}, [&] { text->in(code); });
  });
  for (const Board& board : scene.each_board())
    guarded(file.diagnostics, {}, [&] { agree(board, *file.patterns); });
}

}  // namespace

std::set<fs::path> scenes_in(const fs::path& folder) {
  std::set<fs::path> scenes;
  for (auto entry = fs::recursive_directory_iterator(folder); entry != fs::recursive_directory_iterator();
       ++entry) {
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if (is_scene(entry->path()) && !entry->is_directory()) {
      scenes.insert(entry->path());
    }
  }
  return scenes;
}

bool guarded(Diagnostics& diagnostics, const Location& where, const std::function<void()>& work) {
  try {
    return diagnostics.attempt(where, work);
  } catch (const std::bad_alloc&) {
    diagnostics.add({where, "there is not enough memory",
                     "use a smaller pattern or picture, or fewer threads with -j", Failure::limit});
  } catch (const std::exception& error) {
    diagnostics.add({where, error.what(), "", Failure::output});
  }
  return false;
}

std::vector<Plan> Job::plan() {
  std::vector<Plan> plans;
  const bool sound = scene.diagnostics.empty();
  Simulations simulations(scene.patterns);
  for (Output& output : scene.outputs) {
    if (!sound) {
      check_references(output.scene, scene);
      continue;
    }
    guarded(scene.diagnostics, Location::of_file(name), [&] {
      if (is_pattern && output.scene.timeline.empty() &&
          (is_moving(output.format) || output.format == Format::vtt)) {
        if (output.scene.title.empty() && !output.scene.patterns.empty())
          output.scene.title = title_for_file(*this, output.scene);
        add_explainer(output.scene, simulations);
      }
      plans.emplace_back(output, simulations);
    });
  }
  if (!scene.diagnostics.empty()) plans.clear();
  return plans;
}

std::vector<fs::path> Job::inputs() const {
  std::vector<fs::path> paths = scene.inputs->paths();
  if (!is_pattern) paths.emplace(paths.begin(), name);
  return paths;
}

Batch::Batch(const Selection& selection) {
  for (const std::string& input : selection.inputs) {
    std::error_code ignored;
    const fs::path path = input;
    if (fs::is_directory(path, ignored)) {
      add_folder(jobs, path);
    } else if (is_scene(path) || !is_yaml(path) || selection.inputs.size() == 1) {
      // A shell's *.yaml also matches files of shared defaults, which are passed over.
      jobs.push_back({.name = input,
                      .key = (path.extension() == ".gz" ? path.stem() : path).stem(),
                      .is_pattern = !is_yaml(path)});
    }
  }
  std::set<fs::path> seen;
  std::erase_if(jobs, [&](const Job& job) {
    return !seen.insert(fs::absolute(job.name.empty() ? "." : job.name).lexically_normal()).second;
  });
  tbb::parallel_for_each(jobs, [&](Job& job) { read_job(job, selection.overrides); });
  require_distinct_outputs(jobs);
  for (const Job& job : jobs) {
    for (const fs::path& input : job.inputs()) protected_files.add_input(input);
  }
  if (selection.shard.count == 1) return;
  // By name, so that every machine cuts the batch alike whatever the order of its arguments.
  std::ranges::stable_sort(jobs, {}, &Job::key);
  int64_t index = 0;
  for (Job& job : std::exchange(jobs, {}))
    (index++ % selection.shard.count == selection.shard.index - 1 ? jobs : other_shards)
        .push_back(std::move(job));
}

}  // namespace lifereel
