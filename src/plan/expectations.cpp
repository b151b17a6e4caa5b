#include "expectations.hpp"

#include <fmt/core.h>

#include <numeric>

#include "lifereel/plan/series.hpp"
#include "timeline.hpp"

namespace lifereel {
namespace {

constexpr const char* kCorrect = "correct the number, or the pattern";

class Verifier {
 public:
  Verifier(const Expectation& expected, Epoch& epoch, Diagnostics& diagnostics)
      : expected_(expected), epoch_(epoch), diagnostics_(diagnostics) {}

  void run() {
    const int64_t step = expected_.generation
                             ? step_of({expected_.generation->value, expected_.generation->where}, epoch_)
                             : 0;
    if (expected_.population) {
      compare(*expected_.population, epoch_.navigator().population(step),
              fmt::format("the population at generation {}", epoch_.first_generation + step));
    }
    if (expected_.peak) check_peak(*expected_.peak, step);
    if (expected_.settled_at) check_settled_at(*expected_.settled_at);
    if (expected_.ships && proved(expected_.ships->where))
      compare(*expected_.ships, proof().ships(), "the number of ships");
    if (expected_.period || expected_.moves)
      check_recurrence(expected_.period ? expected_.period->where : expected_.moves->where);
    for (const auto& [code, count] : expected_.census) {
      if (!proved(count.where)) break;
      const auto& species = epoch_.settlement->census.species;
      const auto found = std::ranges::find(species, code, &Species::apgcode);
      const CatalogueEntry* entry = find_by_apgcode(code, epoch_.history().rule());
      compare(count, found == species.end() ? 0 : found->count,
              "the number of " + (entry != nullptr ? entry->name("en", true) : code),
              "objects within two cells of each other count as one, as the blinkers of a traffic light do; "
              "'lifereel prove' lists them all");
    }
  }

 private:
  const Proof& proof() const { return epoch_.settlement->proof; }

  void refute(const Location& where, const std::string& truth, std::string hint = kCorrect) {
    diagnostics_.add({where, "expectation failed: " + truth, std::move(hint), Failure::untrue});
  }

  void compare(const Located<int64_t>& stated, int64_t truth, std::string_view what,
               const std::string& hint = kCorrect) {
    if (stated.value != truth)
      refute(stated.where, fmt::format("{} is {}, not {}", what, truth, stated.value), hint);
  }

  bool proved(const Location& where) {
    if (epoch_.search() != nullptr) return true;
    if (!why_unprovable(epoch_.history().rule()).empty()) {
      refute(where, epoch_.why_unproved().first, "expect the 'population' at a 'generation' instead");
      return false;
    }
    refute(where, fmt::format("no proof of stabilisation was found within {} steps", epoch_.horizon),
           "raise 'horizon' if the pattern settles later");
    return false;
  }

  void check_settled_at(const Located<std::optional<int64_t>>& stated) {
    if (stated.value) {
      if (proved(stated.where))
        compare({*stated.value, stated.where}, epoch_.first_generation + proof().settled_at, "settled_at");
    } else if (epoch_.search() != nullptr) {
      refute(stated.where, fmt::format("the pattern is proved to settle at generation {}",
                                       epoch_.first_generation + proof().settled_at));
    }
  }

  void check_recurrence(const Location& where) {
    if (!proved(where)) return;
    const auto recurrence = proof().recurrence();
    if (!recurrence || proof().settled_at > 0) {
      return refute(where,
                    recurrence ? fmt::format("the grid has period {} only from generation {}",
                                             recurrence->period, epoch_.first_generation + proof().settled_at)
                               : "the whole grid does not recur",
                    "'period' and 'moves' are about the start state itself");
    }
    if (expected_.period) compare(*expected_.period, recurrence->period, "the period");
    if (expected_.moves && expected_.moves->value != recurrence->shift) {
      refute(expected_.moves->where,
             fmt::format("it moves [{}, {}] in each period, not [{}, {}]", recurrence->shift.x,
                         recurrence->shift.y, expected_.moves->value.x, expected_.moves->value.y));
    }
  }

  /// The last step that can set a record, if the proof bounds it.
  std::optional<int64_t> last_possible_peak() {
    constexpr int64_t kLongestPeriod = 1'000'000;
    if (epoch_.search() == nullptr) return std::nullopt;
    int64_t period = proof().is_cycle ? proof().debris_period.get_si() : 1;
    for (const Mover& object : proof().objects) {
      if ((period = std::lcm(period, object.motion->period())) > kLongestPeriod) return std::nullopt;
    }
    return proof().settled_at + period;
  }

  void check_peak(const Located<int64_t>& stated, int64_t step) {
    const auto last = last_possible_peak();
    if (!last && !expected_.generation)
      return refute(stated.where, "no peak of all time is proved",
                    "add the 'generation' up to which it holds");
    if (!last) blaming(stated.where, [&] { require_every_generation(epoch_, step, "'peak'"); });
    const Extremes extremes = epoch_.history().extremes(0, last.value_or(step));
    const int64_t first_reached = epoch_.first_generation + extremes.most_at;
    compare(stated, extremes.most, fmt::format("the peak, at generation {},", first_reached));
    if (expected_.generation && stated.value == extremes.most &&
        epoch_.navigator().population(step) != extremes.most) {
      compare(*expected_.generation, first_reached, "the generation of the peak");
    }
  }

  const Expectation& expected_;
  Epoch& epoch_;
  Diagnostics& diagnostics_;
};

}  // namespace

void verify(const Expectation& expectation, Epoch& epoch, Diagnostics& diagnostics) {
  diagnostics.attempt({}, [&] { Verifier(expectation, epoch, diagnostics).run(); });
}

}  // namespace lifereel
