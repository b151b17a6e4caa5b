#pragma once

#include "lifereel/base/protected_files.hpp"
#include "lifereel/plan/plan.hpp"
#include "lifereel/reader/reader.hpp"

namespace lifereel {

/// The `index`th of `count` shares of a batch, from 1.
struct Shard {
  int64_t index = 1;
  int64_t count = 1;
};

/// A scene that is in no file of its own.
struct InlineScene {
  Source source;
  std::vector<std::string> settings;  ///< As `--set` takes them.
};

/// What a command is to work on.
struct Selection {
  std::vector<std::string> inputs;  ///< Scenes, folders of scenes, pattern files or catalogue names.
  Overrides overrides;
  Shard shard;
  ReadingHints hints;  ///< For the pattern files among the inputs.
  std::vector<InlineScene> inline_scenes;
  /// Its scenes share what they simulate, also from one use of the selection to the next.
  std::shared_ptr<EvolutionShelf> shelf = std::make_shared<EvolutionShelf>();
};

/// One scene, read but not yet simulated.
struct Job {
  std::string name;  ///< As the user would write it.
  fs::path key;      ///< Its path within the folder that it was found in, without the extension.
  std::string text;
  SceneFile scene;
  bool is_pattern = false;
  std::shared_ptr<EvolutionShelf> shelf = std::make_shared<EvolutionShelf>();

  /// The scene's file, and all that it reads.
  std::vector<fs::path> inputs() const;
};

/// In quotes, for a scene or a setting that is put together by the program.
std::string yaml_string(const std::string& text);

struct FolderListing {
  std::set<fs::path> scenes;
  std::map<fs::path, std::error_code> unreadable;
};

/// The scenes in a folder and below it. Hidden files, and shared defaults named `_*`, are passed over.
FolderListing list_scenes(const fs::path& folder);

/// The scenes of a selection, in a fixed order. Two outputs with one path are an error, and nothing that a
/// scene reads can be overwritten while this exists; both hold across shards too.
struct Batch {
  explicit Batch(Selection chosen);

  const Selection selection;

  std::vector<Job> jobs;
  bool has_gallery = false;  ///< Whether a scene asks for one, in any shard.
  uint64_t identity = 0;     ///< The same for all the shards of these scenes and settings.

  ProtectedFiles protected_files;
};

/// Every scene that some inputs stand for, read on all cores.
std::vector<Job> read_jobs(const std::vector<std::string>& inputs, const Overrides& overrides,
                           const ReadingHints& hints = {});

/// Runs `work`, and turns whatever it throws into diagnostics. Returns whether it succeeded.
bool guarded(Diagnostics& diagnostics, const Location& where, const std::function<void()>& work);

}  // namespace lifereel
