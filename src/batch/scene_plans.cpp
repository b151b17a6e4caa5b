#include "lifereel/batch/scene_plans.hpp"

#include <numeric>

#include "lifereel/base/strings.hpp"
#include "lifereel/plan/explainer.hpp"
#include "scheduler.hpp"

namespace lifereel {
namespace {

/// Of the plans held at once: some 10 MB.
constexpr size_t kMostWeight = 10'000;

/// About its memory in kilobytes.
size_t weight_of(const Output& output) {
  size_t weight = 0;
  for (const Scene& scene : output.scene.each_chapter()) {
    const size_t boards = std::max({scene.boards.size(), scene.moment.generations.size(), size_t{1}});
    weight += 4 + boards * (2 + scene.timeline.size() + scene.marks.size() + scene.patterns.size());
  }
  return weight;
}

/// A file's own name for its pattern, as far as the fonts can show it.
Text title_for_file(const Job& job, const Scene& scene) {
  std::string name =
      job.scene.patterns->get(scene.patterns.front(), job.scene.patterns->imposed_rule(scene), scene)->name;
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
    guarded(file.diagnostics, {}, [&] { resolve_rule(board, *file.patterns); });
}

}  // namespace

ScenePlans::ScenePlans(Job& job) : job_(job), simulations_(job.scene.patterns, job.shelf) {
  const bool sound = job.scene.diagnostics.empty();
  size_t weight = 0;
  for (Output& output : job.scene.outputs) {
    if (!sound) {
      for (const Scene& chapter : output.scene.each_chapter()) check_references(chapter, job.scene);
      continue;
    }
    guarded(job.scene.diagnostics, Location::of_file(job.name), [&] {
      std::unique_ptr<Plan> plan = make(output);
      frames_.push_back(output.format.is_data() ? 1 : plan->frames());
      plans_.push_back(weight < kMostWeight ? std::move(plan) : nullptr);
      weight += weight_of(output);
    });
  }
  if (!job.scene.diagnostics.empty()) plans_.clear();
}

std::unique_ptr<Plan> ScenePlans::make(Output& output) {
  Scene& scene = output.scene;
  if (job_.is_pattern && !scene.has_timeline() && output.format.holds_timeline) {
    if (scene.title.empty() && !scene.title.is_stated() && !scene.patterns.empty())
      scene.title = title_for_file(job_, scene);
    add_explainer(scene, simulations_);
  }
  return std::make_unique<Plan>(output, simulations_);
}

int64_t ScenePlans::frames_to_draw(const std::vector<size_t>& outputs) const {
  int64_t frames = 0;
  for (const size_t output : outputs) frames += plans_.empty() ? 0 : frames_[output];
  return frames;
}

void ScenePlans::use(const std::vector<size_t>& outputs, const std::function<void(size_t, Plan&)>& work) {
  for (auto next = outputs.begin(); next != outputs.end() && !plans_.empty();) {
    // Planning changes what the outputs share, so it never overlaps the work on a group.
    std::vector<size_t> group;
    for (size_t weight = 0; next != outputs.end() && weight < kMostWeight; ++next) {
      Output& output = job_.scene.outputs[*next];
      if (!plans_[*next]) plans_[*next] = make(output);
      weight += weight_of(output);
      group.push_back(*next);
    }
    std::vector<Diagnostics> failures(group.size());
    in_parallel(group.size(), [&](size_t i) {
      const std::unique_ptr<Plan> plan = std::move(plans_[group[i]]);
      guarded(failures[i], job_.scene.outputs[group[i]].where, [&] { work(group[i], *plan); });
    });
    for (const Diagnostics& failure : failures) {
      for (const Diagnostic& diagnostic : failure.list()) job_.scene.diagnostics.add(diagnostic);
    }
  }
  plans_.clear();
  if (job_.scene.diagnostics.empty()) simulations_.shelve();
}

std::vector<size_t> all_outputs(const Job& job) {
  std::vector<size_t> outputs(job.scene.outputs.size());
  std::iota(outputs.begin(), outputs.end(), 0);
  return outputs;
}

}  // namespace lifereel
