#include "lifereel/plan/epoch.hpp"

#include <fmt/core.h>

#include "lifereel/base/digest.hpp"
#include "lifereel/life/arrange.hpp"
#include "lifereel/life/random.hpp"
#include "lifereel/plan/verdict.hpp"
#include "same_world.hpp"

namespace lifereel {
namespace {

/// Each cell takes one of the item's states: one draw of SplitMix64 for each, in reading order.
SnapshotPtr in_its_states(const SnapshotPtr& cells, const PatternItem& item, const Rule& rule) {
  std::vector<uint8_t> states;
  states.reserve(item.states.size());
  for (const auto& [name, where] : item.states)
    states.push_back(blaming(where, [&, &own = name] { return rule.state_named(own); }));
  if (states.empty()) return cells;
  if (states.size() == 1) {
    StateMap map{};
    std::fill(map.begin() + 1, map.end(), states[0]);
    return cells->mapped(map);
  }
  // A soup's own draws come from the seed itself.
  SplitMix64 random(~item.seed);
  GridBuilder builder;
  cells->for_each_run(kEverywhere, [&](const Run& run) {
    for (int64_t x = 0; x < run.length; ++x)
      builder.set(run.start + Point{x, 0}, states[random.next() % states.size()]);
  });
  return std::make_shared<Grid>(builder.finish());
}

/// What some oscillators and ships were, so many steps before.
SnapshotPtr rewound(const SnapshotPtr& cells, const Rule& rule, int64_t steps) {
  History history(cells, rule);
  const auto proof = prove(history, {.horizon = 0}).proof;
  if (!proof || proof->settled_at > 0)
    throw Error(
        Failure::input,
        "only oscillators and ships can go back in time, and this pattern is not proved to be made of those",
        "start from an earlier pattern");
  if (proof->is_cycle()) return history.at(floor_mod(-steps, proof->debris_period().get_si()));
  auto before = std::make_shared<Grid>(cells_at(proof->objects(), -steps));
  require_within_coordinates(before->bounds());
  if (proof->objects().size() > 1 &&
      Navigator(before, rule, 0).at(steps)->fingerprint() != cells->fingerprint())
    throw Error(Failure::input, "its objects would have collided on their way here", "go back fewer steps");
  return before;
}

SnapshotPtr transformed(const Pattern& pattern, const PatternItem& item, const Rule& rule) {
  SnapshotPtr cells = in_its_states(placed_as_drawn(pattern, rule), item, rule);
  if (item.at) require_same_world(rule, *item.at, {});
  // The board's rule stands at the step that the item arrives on.
  const Rule before = rule.after(rule.schedule.is_timed() ? -item.advance : 0);
  if (item.advance != 0 || !rule.lattice->holds(cells->bounds().corner())) require_fit(*cells, before);
  if (item.advance > 0) cells = Navigator(cells, before, 0).at(item.advance);
  if (item.advance < 0) cells = rewound(cells, rule, -item.advance);
  cells =
      rule.lattice->placed(cells, item.orientation, item.at ? std::optional(item.at->cell()) : std::nullopt);
  if (!item.at) cells = centred_if_outside(cells, rule);
  require_fit(*cells, rule);
  return cells;
}

/// Boxes, not cells: two patterns in one box are as much a mistake as two on one cell.
void require_apart(const std::vector<PatternItem>& items, const std::vector<SnapshotPtr>& placed) {
  std::vector<Rect> boxes;
  boxes.reserve(placed.size());
  for (const SnapshotPtr& part : placed) boxes.push_back(items.size() > 1 ? part->bounds() : Rect{});
  for (size_t own = items.size(); own-- > 0;) {
    for (size_t other = 0; !items[own].at && other < items.size(); ++other) {
      const Rect shared = boxes[own] & boxes[other];
      if (other == own || shared.empty()) continue;
      const bool share_box =
          !items[other].at && placed[own]->count(shared) > 0 && placed[other]->count(shared) > 0;
      if (!share_box && !collide(*placed[own], *placed[other])) continue;
      throw Error(
          items[own].where,
          fmt::format("patterns {} and {} overlap", std::min(own, other) + 1, std::max(own, other) + 1),
          items[other].at
              ? "say where this one goes too, with 'at: [x, y]'; patterns may overlap only if both do"
              : "say where this one goes, with 'at: [x, y]'");
    }
  }
}

}  // namespace

SnapshotPtr Simulations::place(const Board& board, const ResolvedRule& resolved, const Parts* parts) {
  const std::vector<PatternItem>& items = board.patterns;
  std::vector<SnapshotPtr> placed;
  Diagnostics diagnostics;
  for (const PatternItem& item : items) {
    diagnostics.attempt(item.where, [&] {
      placed.push_back(transformed(*patterns_->get(item, resolved.imposed, board), item, resolved.rule));
    });
  }
  diagnostics.throw_if_any();
  require_apart(items, placed);
  for (size_t i = 0; parts != nullptr && i < items.size(); ++i) {
    if (!items[i].part.value.empty())
      placed[i] = placed[i]->mapped(parts->descent().into(parts->number_of(items[i].part)));
  }
  return merged(placed);
}

std::shared_ptr<Evolution> Simulations::evolve(const SnapshotPtr& start, const Rule& rule) {
  // Pictures take the rule's name, colours and names of states from the evolution, so they count too.
  const auto& definition = (rule.descent ? rule.descent->plain : rule).definition;
  const uint64_t key = digest(definition ? *definition : "",
                              digest(rule.notation(), digest_of(rule.digest(), start->fingerprint())));
  auto& evolution = evolutions_[key];
  if (evolution) return evolution;
  evolution = shelf_->take(key);
  if (!evolution) evolution = std::make_shared<Evolution>(start, rule);
  evolution->join(pool_);
  return evolution;
}

void Simulations::shelve() {
  for (auto& [key, evolution] : std::exchange(evolutions_, {})) {
    // The key does not cover the files of rules that take turns.
    if (evolution.use_count() == 1 && evolution->is_warm() &&
        !evolution->navigator().history().rule().changes())
      shelf_->put(key, std::move(evolution));
  }
}

Epoch Epoch::edited(int64_t steps, std::span<const Cell> strokes, const Evolve& evolve) const {
  const Rule rule = history().rule().after(steps);
  const SnapshotPtr in_parts = with_strokes(*(lineage ? lineage.at(steps) : navigator().at(steps)), strokes);
  const SnapshotPtr cells = lineage ? in_parts->mapped(parts->descent().plain_state) : in_parts;
  require_fit(*cells, rule);
  Epoch next{.evolution = evolve(cells, rule),
             .first_generation = first_generation + steps,
             .horizon = horizon,
             .previous = this,
             .first = &origin(),
             .edits = edits + 1,
             .past = past,
             .parts = parts};
  if (lineage) next.lineage = {{{0, evolve(in_parts, *parts->rule)}}};
  return next;
}

PopulationSeries Epoch::series(int64_t last) const {
  if (!has_formula()) return history().series(last);
  production->proof.population(std::max(last, production->proof.from));  // It refuses too many cells.
  return *production->populations;
}

void Epoch::search(const Effort& effort) {
  const Findings findings = evolution->search(effort);
  settlement = findings.settlement;
  production = findings.production;
}

void Epoch::look_for_source() {
  Effort effort = Effort::opportunistic(horizon, 0, true);
  effort.tracking_work = Effort().tracking_work;
  effort.only_sources = true;
  if (!settlement && !production) production = evolution->search(effort).production;
}

void Epoch::glance_for_source(int64_t shown) {
  constexpr int64_t kSoon = 1024;
  if (settlement || production || std::min(shown, horizon) < 4 * kSoon) return;
  Effort effort = Effort::opportunistic(kSoon, 0, true);
  effort.window = 0;
  effort.only_sources = true;
  production = evolution->search(effort).production;
}

const Settlement* Epoch::search() {
  search({.horizon = horizon});
  return settlement.get();
}

std::pair<std::string, std::string> Epoch::why_unproved() const {
  if (const std::string_view rules = why_unprovable(evolution->history_to_prove().rule()); !rules.empty())
    return {fmt::format("nothing is proved under {}", rules), "write a number instead"};
  if (production) return {source_sentence(*production, "it is"), "write a number instead"};
  if (const int64_t searched = evolution->search({.horizon = horizon}).searched; searched < horizon)
    return {fmt::format("the search used up its work after {} steps", searched), "write a number instead"};
  return {fmt::format("none was found within {} steps", horizon),
          "raise 'horizon' if the pattern settles later, or write a number instead"};
}

const Settlement& Epoch::require_proof(const Location& where, std::string_view what) {
  if (search() != nullptr) return *settlement;
  const auto [cause, hint] = why_unproved();
  throw Error(where, fmt::format("{} needs a proof of stabilisation, and {}", what, cause), hint);
}

const Settlement* Epoch::require_proof_or_source(const Location& where, std::string_view what) {
  search();
  return production ? nullptr : &require_proof(where, what);
}

}  // namespace lifereel
