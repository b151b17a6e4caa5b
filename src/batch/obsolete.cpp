#include "obsolete.hpp"

#include "baseline.hpp"

namespace lifereel {
namespace {

std::optional<Baseline> read_if_possible(const fs::path& manifest) {
  std::optional<Baseline> baseline;
  Diagnostics unreadable;
  unreadable.attempt({}, [&] { baseline = read_manifest(manifest); });
  return baseline;
}

/// The scene of each manifest that the run did not use.
std::map<fs::path, fs::path> unused_manifests(const fs::path& folder, const std::set<fs::path>& used) {
  std::map<fs::path, fs::path> scenes;
  const fs::path real_folder = real_path(folder);
  std::error_code why;
  for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, why);
       !why && entry != fs::recursive_directory_iterator(); entry.increment(why)) {
    const fs::path manifest = entry->path().lexically_normal();
    if (!manifest.string().ends_with(Baseline::kSuffix) || used.contains(manifest)) continue;
    if (const auto baseline = read_if_possible(manifest); baseline && !baseline->scene.empty())
      scenes[manifest] = real_path(real_folder / baseline->scene);
  }
  return scenes;
}

/// The folder that a full check is likely to name, for a scene that is or was at this path: the highest that
/// neither holds the baselines nor lies above the working directory.
fs::path top_folder_of(const fs::path& scene, const fs::path& baselines, const fs::path& working) {
  // Outside the working directory nothing else ends the climb.
  int levels = is_within(working, scene) ? INT_MAX : 2;
  fs::path folder = scene.parent_path();
  while (levels-- > 0 && folder != working && !is_within(folder.parent_path(), baselines))
    folder = folder.parent_path();
  return folder;
}

/// The manifests that a full check would use. This run may have seen one folder or one shard, or have changed
/// the outputs with --set, so the scenes around it are read too, with and without its settings.
std::set<fs::path> needed_by_a_full_check(const CheckOptions& options, const std::set<fs::path>& scenes) {
  const fs::path baselines = real_path(options.baseline);
  const fs::path working = real_path(".");
  std::set<std::string> folders;
  for (const fs::path& scene : scenes) folders.insert(top_folder_of(scene, baselines, working));
  std::vector<std::string> inputs = options.selection.inputs;
  std::ranges::copy_if(folders, std::back_inserter(inputs),
                       [](const fs::path& folder) { return fs::is_directory(folder); });
  std::set<fs::path> needed;
  for (const auto& settings : std::set{options.selection.overrides.settings, {}}) {
    for (const Job& job : read_jobs(inputs, {settings})) {
      for (const Output& output : job.scene.outputs)
        needed.insert(manifest_path(options.baseline, output.file));
    }
  }
  return needed;
}

}  // namespace

std::vector<fs::path> find_obsolete(const CheckOptions& options, const std::vector<SceneResult>& checked,
                                    const std::set<fs::path>& used) {
  // A scene with a mistake may be one that was renamed, and its outputs are not all known.
  if (exit_code(checked) != 0) return {};
  const auto unused = unused_manifests(options.baseline, used);
  if (unused.empty()) return {};

  std::set<fs::path> checked_scenes;
  for (const SceneResult& scene : checked) checked_scenes.insert(real_path(scene.name));
  std::vector<fs::path> checked_folders;
  for (const std::string& input : options.selection.inputs) {
    if (fs::is_directory(input)) checked_folders.push_back(real_path(input));
  }
  const auto was_checked = [&](const fs::path& scene) {
    if (checked_scenes.contains(scene)) return true;
    std::error_code unknown;
    return !fs::exists(scene, unknown) && !unknown &&
           std::ranges::any_of(checked_folders,
                               [&](const fs::path& folder) { return is_within(folder, scene); });
  };

  std::vector<fs::path> obsolete;
  std::set<fs::path> known_scenes;
  for (const auto& [manifest, scene] : unused) {
    if (was_checked(scene)) obsolete.push_back(manifest);
    known_scenes.insert(scene);
  }
  if (obsolete.empty()) return {};
  const std::set<fs::path> needed = needed_by_a_full_check(options, known_scenes);
  std::erase_if(obsolete, [&](const fs::path& manifest) { return needed.contains(manifest); });
  return obsolete;
}

void remove_baseline(const fs::path& manifest) {
  // Another shard may have removed it first.
  if (const auto baseline = read_if_possible(manifest)) remove_pictures(*baseline, manifest.parent_path());
  fs::remove(manifest);
}

}  // namespace lifereel
