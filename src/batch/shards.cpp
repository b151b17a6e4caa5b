#include "shards.hpp"

#include <queue>

#include "lifereel/plan/frame_cost.hpp"

namespace lifereel {
namespace {

/// For a step whose length only a simulation can tell.
constexpr int64_t kUsualGenerations = 300;
constexpr double kUsualSeconds = 10;

/// A rough reckoning from the scene's text, in pixels encoded as H.264.
struct Estimate {
  double seconds = 0;
  double still_seconds = 0;
  double generations = 0;

  void add(const Step& step) {
    const auto* travel = std::get_if<Step::Travel>(&step.verb);
    if (const auto* jump = std::get_if<Step::Jump>(&step.verb)) add(jump->target);
    if (travel == nullptr) {
      still_seconds += to_double(step.duration.value_or(1));
      return;
    }
    const std::optional<int64_t> count = travel->target ? travel->target->generation : travel->count;
    generations += real(count.value_or(kUsualGenerations));
    seconds += step.duration ? to_double(*step.duration)
               : count       ? real(*count) / to_double(step.speed.value_or(Step::kDefaultSpeed))
                             : kUsualSeconds;
  }
  void add(const Target& target) { generations += real(target.generation.value_or(kUsualGenerations)); }
};

double cells_in(const Scene& scene) {
  constexpr double kUsualCells = 10'000;
  double cells = 0;
  for (const Board& board : scene.each_board()) {
    cells += kUsualCells;
    for (const PatternItem& item : board.patterns) {
      if (!item.soup.empty())
        cells += std::ranges::fold_left(item.soup, 1.0,
                                        [](double area, int64_t side) { return area * real(side); });
    }
  }
  return cells;
}

double work_of(const Output& output) {
  // Rough guesses, against a moving frame of H.264: they need only tell heavy scenes from light ones.
  constexpr double kSetUp = 4e6, kStill = 8, kHeldFrame = 0.1, kCell = 0.05;
  constexpr double kPixelsPerSecond = 2.5e8;
  // HashLife takes over from here.
  constexpr double kMostStepped = 1e5;
  const Format& format = output.format;
  const double pixels = usual_pixels(output.scene, format);
  const double fps = output.scene.fps ? to_double(output.scene.fps->value) : format.fps;
  double work = kSetUp + (format.is_data() ? 0 : kStill * pixels);
  for (const Scene& chapter : output.scene.each_chapter()) {
    Estimate estimate;
    for (const Step& step : chapter.timeline) estimate.add(step);
    for (const Target& target : chapter.moment.generations) estimate.add(target);
    work += kCell * cells_in(chapter) * std::min(estimate.generations, kMostStepped);
    if (format.is_moving())
      work += (estimate.seconds + kHeldFrame * estimate.still_seconds) * fps *
              seconds_for_a_frame(output.scene, format) * kPixelsPerSecond;
  }
  return work;
}

}  // namespace

void keep_shard(std::vector<Job>& jobs, Shard shard) {
  if (shard.count == 1) return;
  std::ranges::stable_sort(jobs, {}, &Job::key);
  std::vector<std::pair<double, size_t>> heaviest_first;
  for (size_t i = 0; i < jobs.size(); ++i) {
    double work = 1;
    for (const Output& output : jobs[i].scene.outputs) work += work_of(output);
    heaviest_first.emplace_back(work, i);
  }
  std::ranges::stable_sort(heaviest_first, std::greater(), &std::pair<double, size_t>::first);

  // Each job goes to the shard that has least so far.
  using Load = std::pair<double, int64_t>;
  std::priority_queue<Load, std::vector<Load>, std::greater<>> loads;
  for (int64_t index = 1; index <= std::min(shard.count, std::ssize(jobs)); ++index) loads.emplace(0, index);
  std::set<size_t> own;
  for (const auto& [work, job] : heaviest_first) {
    const auto [load, index] = loads.top();
    loads.pop();
    loads.emplace(load + work, index);
    if (index == shard.index) own.insert(job);
  }
  std::vector<Job> kept;
  kept.reserve(own.size());
  for (const size_t job : own) kept.push_back(std::move(jobs[job]));
  jobs = std::move(kept);
}

}  // namespace lifereel
