#include "lifereel/batch/jobs.hpp"

#include <fmt/core.h>
#include <oneapi/tbb/parallel_for_each.h>

#include "clashes.hpp"
#include "lifereel/base/digest.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/formats/catalogue.hpp"
#include "shards.hpp"

namespace lifereel {
namespace {

bool is_yaml(const fs::path& path) {
  const std::string extension = lower(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

bool is_scene(const fs::path& path) { return is_yaml(path) && !path.filename().string().starts_with('_'); }

void list_into(FolderListing& listing, const fs::path& folder) {
  std::error_code why;
  for (fs::directory_iterator entry(folder, why); !why && entry != fs::directory_iterator();
       entry.increment(why)) {
    if (entry->path().filename().string().starts_with('.')) continue;
    std::error_code ignored;
    if (!entry->is_directory(ignored)) {
      if (is_scene(entry->path())) listing.scenes.insert(entry->path());
    } else if (!entry->is_symlink(ignored)) {
      list_into(listing, entry->path());
    }
  }
  if (why) listing.unreadable[folder] = why;
}

void add_folder(std::vector<Job>& jobs, const fs::path& folder) {
  const auto fail = [&](const fs::path& path, std::string cause, std::string hint) {
    jobs.push_back({path});
    jobs.back().scene.diagnostics.add({Location::of_file(path), std::move(cause), std::move(hint)});
  };
  const auto [scenes, unreadable] = list_scenes(folder);
  for (const fs::path& path : scenes)
    jobs.push_back({path, path.lexically_relative(folder).replace_extension()});
  for (const auto& [path, why] : unreadable)
    fail(path, "cannot look for scenes in this folder: " + why.message(),
         "make it readable, or start its name with '.'");
  if (scenes.empty() && unreadable.empty())
    fail(folder, "this folder holds no scenes", "scenes end in .yaml, and do not start with '_'");
}

/// A pattern stands for a scene that holds only it.
void read_pattern_job(Job& job, const Overrides& overrides, const ReadingHints& hints) {
  using Kind = PatternItem::Kind;
  const Kind kind = item_for_argument(job.name).kind;
  const CatalogueEntry* entry = kind == Kind::name ? &require_in_catalogue(job.name) : nullptr;
  if (entry != nullptr) job.key = entry->id;
  if (job.name == "-" || kind == Kind::rle) job.key = "pattern";
  const char* key = kind == Kind::file      ? "file"
                    : kind == Kind::rle     ? "rle"
                    : kind == Kind::apgcode ? "apgcode"
                                            : "name";
  std::string item = fmt::format("{}: {}", key, yaml_string(job.name));
  if (hints.layout)
    item += fmt::format(", read_as: {}", ReadingHints::kLayoutNames[static_cast<size_t>(*hints.layout)]);
  if (!hints.alive.empty()) item += ", alive: " + yaml_string(hints.alive);
  job.text = "patterns: [{" + item + "}]\n";
  job.scene = read_scene({job.key.string() + ".yaml", job.text}, overrides);

  for (Output& output : job.scene.outputs) {
    if (!output.format.holds_timeline) continue;
    Scene& scene = output.scene;
    scene.show.set(setting::kPanel, true);
    scene.restate(scene.show);
    if (!scene.title.is_stated() && entry != nullptr)
      scene.title = {{{"", capitalised(entry->name(lower(scene.language.value)))}}};
  }
}

void read_job(Job& job, const Overrides& overrides, const ReadingHints& hints) {
  if (!job.scene.diagnostics.empty()) return;
  Diagnostics early;
  guarded(early, {}, [&] {
    if (job.is_pattern) return read_pattern_job(job, overrides, hints);
    if (hints.layout || !hints.alive.empty())
      throw Error(Failure::input, "--read-as and --alive are for pattern files",
                  "in a scene, give the pattern the key 'read_as' or 'alive'");
    job.text = read_file(job.name, limits::kSceneBytes);
    job.scene = read_scene({job.name, job.text}, overrides);
  });
  for (const Diagnostic& diagnostic : early.list()) job.scene.diagnostics.add(diagnostic);
}

}  // namespace

std::string yaml_string(const std::string& text) {
  return '"' + replace_all(replace_all(replace_all(text, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n") + '"';
}

FolderListing list_scenes(const fs::path& folder) {
  FolderListing listing;
  list_into(listing, folder);
  return listing;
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

std::vector<fs::path> Job::inputs() const {
  std::vector<fs::path> paths = scene.inputs->paths();
  if (!is_pattern) paths.emplace(paths.begin(), name);
  return paths;
}

std::vector<Job> read_jobs(const std::vector<std::string>& inputs, const Overrides& overrides,
                           const ReadingHints& hints) {
  std::vector<Job> jobs;
  for (const std::string& input : inputs) {
    std::error_code ignored;
    const fs::path path = input;
    if (fs::is_directory(path, ignored)) {
      add_folder(jobs, path);
    } else if (is_scene(path) || !is_yaml(path) || inputs.size() == 1) {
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
  tbb::parallel_for_each(jobs, [&](Job& job) { read_job(job, overrides, hints); });
  return jobs;
}

Batch::Batch(Selection chosen)
    : selection(std::move(chosen)), jobs(read_jobs(selection.inputs, selection.overrides, selection.hints)) {
  for (const auto& [source, settings] : selection.inline_scenes) {
    Overrides overrides = selection.overrides;
    overrides.settings.insert(overrides.settings.end(), settings.begin(), settings.end());
    jobs.push_back(
        {source.name, source.name, source.text + join(settings, "\n"), read_scene(source, overrides)});
  }
  require_distinct_outputs(jobs);
  identity = digest(join(selection.overrides.settings, "\n") + join(selection.overrides.only, "\n"));
  for (Job& job : jobs) {
    job.shelf = selection.shelf;
    for (const fs::path& input : job.inputs()) protected_files.add_input(input);
    // A sum, so that the order of the arguments does not matter.
    identity += digest(job.text, digest(job.key.string()));
    has_gallery = has_gallery || (!job.scene.outputs.empty() && job.scene.outputs.front().scene.gallery);
  }
  if (const auto& only = selection.overrides.only; !only.empty()) {
    std::erase_if(jobs,
                  [](const Job& job) { return job.scene.outputs.empty() && job.scene.diagnostics.empty(); });
    if (jobs.empty())
      throw Error(Failure::input, fmt::format("no output matches '{}'", join(only, "' or '")),
                  selection.overrides.files.empty()
                      ? "--only takes a name or a glob in quotes, such as '*.fr.mp4'"
                      : "-o replaces the scene's outputs; for one language, write -o 'draft.{language}.mp4' "
                        "--only '*.fr.mp4'");
  }
  keep_shard(jobs, selection.shard);
}

}  // namespace lifereel
