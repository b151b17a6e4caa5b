#include <fmt/core.h>

#include "expectations.hpp"
#include "fact_lists.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/plan/verdict.hpp"

namespace lifereel {
namespace {

const Settlement& settlement_of(const BoardState& state) { return *proved_epoch(state).settlement; }
const Proof& proof_of(const BoardState& state) { return settlement_of(state).proof; }

FactValue settled_at(const BoardState& state) {
  return whole(proved_epoch(state).first_generation + proof_of(state).settled_at);
}

void verify_settled_at(Verifier& verifier, const Claim& claim) {
  const BoardState state = verifier.state();
  if (!std::holds_alternative<std::monostate>(claim.value)) {
    if (verifier.proved(claim.where)) verifier.compare(claim, settled_at(state), "settled_at");
  } else if (state.epoch->search() != nullptr) {
    verifier.refute(claim.where,
                    "the pattern is proved to settle at generation " + to_json(settled_at(state)));
  }
}

schema::Type<FactValue> generation_or_null() {
  return {{R"({"type":["integer","null"]})", "generation, or `null`"},
          [](const Node& node, Diagnostics& diagnostics) {
            return node.kind == Node::Kind::null ? FactValue()
                                                 : whole(schema::generation().read(node, diagnostics));
          }};
}

void verify_ships(Verifier& verifier, const Claim& claim) {
  if (verifier.proved(claim.where))
    verifier.compare(claim, claim.fact->value(verifier.state()), "the number of ships");
}

void prepare_period(const TextRequest& request) {
  const Settlement* settlement = request.epoch.require_proof_or_source(request.where, "{period}");
  if (settlement == nullptr) return;
  const Proof& proof = settlement->proof;
  if (proof.recurrence() || proof.ships() < std::ssize(proof.objects()) || proof.ships() == 0) return;
  throw Error(request.where, "{period} has no value, since the ships go different ways and leave no debris",
              "give each ship a board of its own");
}

/// Of a puffer or a rake, its own; otherwise that of the ships.
std::optional<std::string> speed_in(const Epoch& epoch) {
  if (!epoch.production) return common_speed(epoch.settlement->census);
  const Velocity& velocity = epoch.production->proof.velocity;
  return velocity.shift != Point{} ? velocity.speed() : common_speed(epoch.production->emits);
}

FactValue period_in(const BoardState& state) {
  const auto& production = proved_epoch(state).production;
  return production ? whole(production->proof.velocity.period) : FactValue(period_of(proof_of(state)));
}

void prepare_speed(const TextRequest& request) {
  request.epoch.require_proof_or_source(request.where, "{speed}");
  if (speed_in(request.epoch)) return;
  throw Error(request.where, "{speed} has no one value, since the ships have different speeds",
              "give each ship a board of its own");
}

/// How the start state itself recurs, or the engine of a source. If it does not, the claim is refuted.
std::optional<Velocity> recurrence_of_start(Verifier& verifier, const Claim& claim) {
  if (const Production* production = verifier.production()) return production->proof.velocity;
  if (!verifier.proved(claim.where)) return std::nullopt;
  const BoardState state = verifier.state();
  const auto recurrence = proof_of(state).recurrence();
  if (recurrence && proof_of(state).settled_at == 0) return recurrence;
  verifier.refute(claim.where,
                  recurrence ? fmt::format("the grid has period {} only from generation {}",
                                           recurrence->period, to_json(settled_at(state)))
                             : "the whole grid does not recur",
                  "'period' and 'moves' are about the start state itself");
  return std::nullopt;
}

void verify_period(Verifier& verifier, const Claim& claim) {
  if (const auto recurrence = recurrence_of_start(verifier, claim))
    verifier.compare(claim, whole(recurrence->period), "the period");
}

void verify_moves(Verifier& verifier, const Claim& claim) {
  const auto recurrence = recurrence_of_start(verifier, claim);
  if (!recurrence || claim.value == FactValue(recurrence->shift)) return;
  verifier.refute(claim.where, fmt::format("it moves {} in each period, not {}",
                                           to_json(FactValue(recurrence->shift)), to_json(claim.value)));
}

Fact reported(std::string_view name, FactValue (*value)(const BoardState&)) {
  return {.name = name, .value = value, .is_in_proof_report = true};
}

}  // namespace

std::vector<Fact> proof_facts() {
  return {
      {.name = "settled_at",
       .value = settled_at,
       .is_placeholder = true,
       .is_in_proof_report = true,
       .prepare =
           [](const TextRequest& request) { request.epoch.require_proof(request.where, "{settled_at}"); },
       .claim = {{"The proved generation; `null` expects no proof.", claim_of(generation_or_null()),
                  verify_settled_at}}},
      reported("population_at_settled",
               [](const BoardState& state) { return whole(proof_of(state).population); }),
      reported("debris_period",
               [](const BoardState& state) { return FactValue(proof_of(state).debris_period()); }),
      {.name = "ships",
       .value = [](const BoardState& state) { return whole(proof_of(state).ships()); },
       .is_in_proof_report = true,
       .claim = {{"How many ships there are once it has settled.", claim_of(whole_number_from(0)),
                  verify_ships}}},
      {.name = "period",
       .value = period_in,
       .is_placeholder = true,
       .prepare = prepare_period,
       .claim =
           {{"The least number of steps after which the whole start state recurs, or the engine of a source.",
             claim_of(whole_number_from(1)), verify_period}}},
      {.name = "speed",
       .value = [](const BoardState& state) { return FactValue(*speed_in(proved_epoch(state))); },
       .is_placeholder = true,
       .prepare = prepare_speed},
      {.name = "moves", .claim = {{"How far it has then moved.", claim_of(schema::point()), verify_moves}}},
      reported("kind",
               [](const BoardState& state) {
                 return FactValue(std::string(to_string(kind_of(proof_of(state)))));
               }),
      reported("cycle", [](const BoardState& state) { return FactValue(proof_of(state).is_cycle()); }),
      reported("summary",
               [](const BoardState& state) { return FactValue(verdict_sentence(settlement_of(state))); }),
  };
}

}  // namespace lifereel
