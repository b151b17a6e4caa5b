#include "lifereel/plan/evolution.hpp"

#include <thread>

#include "lifereel/base/digest.hpp"
#include "lifereel/life/marked_rule.hpp"

namespace lifereel {
namespace {

/// What evolutions may hold between them, beyond those that frames may be using.
constexpr size_t kIdleBytes = 4 << 20;

bool is_at_least(const Effort& a, const Effort& b) {
  return a.horizon >= b.horizon && a.window == b.window && a.free_steps >= b.free_steps &&
         a.simulation_work >= b.simulation_work && a.tracking_work >= b.tracking_work &&
         a.most_cells >= b.most_cells;
}

}  // namespace

Navigator& Evolution::navigator() {
  if (pool_) pool_->note_use(*this);
  return navigator_;
}

void Evolution::join(std::shared_ptr<EvolutionPool> pool) {
  pool_ = std::move(pool);
  last_use_ = 0;
  kept_.clear();
  state_logs_.clear();
  counts_.clear();
  navigator_.end_journey();
}

SnapshotPtr Evolution::keep(int64_t step) {
  const std::scoped_lock guard(mutex_);
  SnapshotPtr& cells = kept_[step];
  if (!cells) cells = navigator().at(step);
  return cells;
}

std::vector<PopulationSeries> Evolution::series_of(const std::vector<uint8_t>& states, int64_t last) {
  require_steps(last);
  const std::scoped_lock guard(mutex_);
  auto& [engine, step, logs] = state_logs_[states];
  if (!engine) {
    engine = make_engine(*navigator().at(0), navigator().history().rule());
    const StateCounts counts = engine->count_states();
    for (const uint8_t state : states) logs.emplace_back(counts[state]);
  }
  step_through(*engine, last - step, [&](int64_t /*more*/) {
    ++step;
    const StateCounts counts = engine->count_states();
    for (size_t i = 0; i < states.size(); ++i) logs[i].add(counts[states[i]]);
  });
  std::vector<PopulationSeries> series;
  series.reserve(logs.size());
  for (PopulationLog& log : logs) series.push_back(log.up_to(last));
  return series;
}

StateCounts Evolution::counts_at(int64_t step) {
  const std::scoped_lock guard(mutex_);
  std::vector<int64_t>& known = counts_[step];
  StateCounts counts = known.empty() ? navigator().at(step)->count_states() : StateCounts{};
  if (known.empty())
    known.assign(counts.begin(), counts.begin() + navigator().history().rule().states.size());
  std::ranges::copy(known, counts.begin());
  return counts;
}

History& Evolution::history_to_prove() {
  History& history = navigator().history();
  const Rule& rule = history.rule();
  if (rule.states.kind != States::Kind::marked || history.at(0)->count_states()[kWallState] > 0)
    return history;
  if (!unmarked_) unmarked_ = std::make_unique<History>(rule.states.live(history.at(0)), without_marks(rule));
  return *unmarked_;
}

Production::Production(SourceProof source, History& history)
    : proof(std::move(source)), emits(take_census(proof.one_period(), history.rule())) {
  std::vector<Mover> all = proof.one_period();
  all.insert(all.end(), proof.earlier.begin(), proof.earlier.end());
  objects = take_census(all, history.rule());
  for (const SnapshotPtr& phase : proof.engine) engine |= phase->bounds();
  const auto period = proof.population_period();
  if (!period) return;
  const int64_t steady =
      std::max(proof.from, std::ranges::max(proof.products, {}, &SourceProof::Product::born).born);
  PopulationLog log(history.population(0));
  for (int64_t step = 1; step < steady + 2 * *period; ++step)
    log.add(step < proof.from ? history.population(step) : proof.population(step));
  populations = log.up_to(steady + 2 * *period - 1).continued(*period);
}

Findings Evolution::search(const Effort& effort) {
  if (const auto known = searches_.find(effort); known != searches_.end()) return known->second;
  for (const auto& [earlier, findings] : searches_) {
    if (findings.settlement && is_at_least(effort, earlier)) return findings;
  }
  auto [proof, searched, source] = prove(history_to_prove(), effort);
  Findings& findings = searches_[effort] = {
      .production = source ? std::make_shared<Production>(std::move(*source), history_to_prove()) : nullptr,
      .searched = searched};
  if (unmarked_ && pool_) unmarked_->forget();
  if (!proof) return findings;
  // Every search that succeeds finds the same objects.
  if (!settlement_) {
    auto* separation = std::get_if<Proof::Separation>(&proof->how);
    if (pool_ && separation != nullptr) pool_->share_motions(separation->objects);
    Census census = take_census(proof->objects(), history_to_prove().rule());
    settlement_ = std::make_shared<Settlement>(Settlement{std::move(*proof), std::move(census)});
  }
  findings.settlement = settlement_;
  return findings;
}

void EvolutionPool::expect_boards(size_t count) {
  const std::scoped_lock guard(mutex_);
  boards_ = std::max(boards_, count);
}

void EvolutionPool::share_motions(std::vector<Mover>& objects) {
  for (Mover& object : objects) {
    const Motion& motion = *object.motion;
    auto& alike = motions_[digest_of(motion.period(), motion.phases[0].size(), motion.sweep.width,
                                     motion.sweep.height, motion.phases[0][0].at.x)];
    const auto same = std::ranges::find_if(alike, [&](const auto& known) {
      return known->shift == motion.shift && known->phases == motion.phases;
    });
    object.motion = same != alike.end() ? *same : alike.emplace_back(object.motion);
  }
  objects.shrink_to_fit();
}

void EvolutionPool::note_use(Evolution& evolution) {
  if (evolution.last_use_.exchange(++clock_) != 0) return;
  const std::scoped_lock guard(mutex_);
  evolutions_.push_back(evolution.weak_from_this());
  if (evolutions_.size() >= next_review_) forget_idle();
}

void EvolutionPool::forget_idle() {
  // Each thread draws a frame of its own, which may also look back across an edit.
  const size_t in_use = (boards_ + 1) * (std::thread::hardware_concurrency() + 1);
  std::multimap<uint64_t, std::shared_ptr<Evolution>, std::greater<>> latest_first;
  for (const auto& entry : std::exchange(evolutions_, {})) {
    if (auto evolution = entry.lock()) latest_first.emplace(evolution->last_use_.load(), evolution);
  }
  size_t bytes = 0;
  for (const auto& [use, evolution] : latest_first) {
    if (evolutions_.size() >= in_use && bytes <= kIdleBytes) bytes += evolution->navigator_.bytes_in_all();
    if (bytes <= kIdleBytes) {
      evolutions_.push_back(evolution);
    } else {
      evolution->last_use_ = 0;
      evolution->navigator_.forget();
    }
  }
  next_review_ = evolutions_.size() + 1 + evolutions_.size() / 8;
}

}  // namespace lifereel
