#include <fmt/core.h>

#include "expectations.hpp"
#include "fact_lists.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/formats/apgcode.hpp"
#include "lifereel/plan/verdict.hpp"
#include "lifereel/proof/activity.hpp"
#include "lifereel/proof/pieces.hpp"

namespace lifereel {
namespace {
schema::Type<std::vector<Claim>> counts_of_objects() {
  return {
      {R"({"type":"object","additionalProperties":{"type":"integer","minimum":0}})", "map of name to count"},
      [](const Node& node, Diagnostics& diagnostics) {
        if (!node.is_map()) schema::mismatch(node, "a map such as {block: 8}");
        std::vector<Claim> claims;
        for (size_t i = 0; i < node.keys.size(); ++i) {
          diagnostics.attempt(node.keys[i].where, [&] {
            const std::string& name = node.keys[i].text;
            const std::string code(looks_like_apgcode(name) ? name
                                                            : require_in_catalogue(name).fact("apgcode"));
            if (code.empty())
              throw Error(Failure::input, fmt::format("'{}' is not one object, so no census counts it", name),
                          "count its parts");
            claims.push_back({.value = whole_number_from(0).read(node.items[i], diagnostics),
                              .where = node.items[i].where,
                              .item = code});
          });
        }
        return claims;
      }};
}

const Rule& rule_of(const Verifier& verifier) {
  return verifier.state().epoch->evolution->history_to_prove().rule();
}

void compare_count(Verifier& verifier, const Claim& claim, const Census& census, int64_t times,
                   std::string_view when, std::string hint) {
  const auto found = std::ranges::find(census.species, claim.item, &Species::apgcode);
  const CatalogueEntry* entry = find_by_apgcode(claim.item, rule_of(verifier));
  verifier.compare(
      claim, whole(found == census.species.end() ? 0 : found->count * times),
      fmt::format("the number of {}{}", entry != nullptr ? entry->name("en", true) : claim.item, when),
      std::move(hint));
}

void verify_census(Verifier& verifier, const Claim& claim) {
  if (!verifier.proved(claim.where)) return;
  compare_count(verifier, claim, verifier.state().epoch->settlement->census, 1, "",
                "objects within two cells of each other count as one, as the blinkers of a traffic light do; "
                "'pieces' counts them apart");
}

void verify_pieces(Verifier& verifier, const Claim& claim) {
  if (!verifier.proved(claim.where)) return;
  const Rule& rule = rule_of(verifier);
  compare_count(verifier, claim,
                take_census(pieces_of(verifier.state().epoch->settlement->proof.objects(), rule), rule), 1,
                "", "'census' keeps touching objects together; 'lifereel prove' lists both");
}

void verify_emits(Verifier& verifier, const Claim& claim) {
  const Production* production = verifier.production();
  if (production == nullptr) {
    const bool settles = verifier.state().epoch->settlement != nullptr;
    return verifier.refute(
        claim.where,
        settles ? "the pattern is proved to settle, so it does not go on making things"
                : "it is not proved to be a gun, a puffer or a rake",
        settles
            ? "expect its 'census' instead"
            : "if it takes long to get going, raise 'horizon'; 'lifereel prove' says what is known of it");
  }
  const int64_t period = production->proof.velocity.period;
  const auto every = verifier.expectation.every.value_or(Located<int64_t>{period});
  if (every.value % period != 0)
    return verifier.refute(every.where, source_sentence(*production, "it is"), "count over that period");
  compare_count(verifier, claim, production->emits, every.value / period,
                fmt::format(" in {} generations", every.value), source_sentence(*production, "it is"));
}

/// Only if the start itself is a still life, an oscillator or a ship.
std::optional<Activity> activity_in(const Epoch& epoch) {
  if (!epoch.settlement) return std::nullopt;
  const Proof& proof = epoch.settlement->proof;
  if (proof.settled_at > 0 || proof.population == 0 || (proof.ships() > 0 && !proof.recurrence()))
    return std::nullopt;
  return activity_of(movers_of(proof, epoch.evolution->history_to_prove()));
}

/// A fraction is right if it rounds to what is written, as 128/3 does to 42.7.
void verify_activity(Verifier& verifier, const Claim& claim) {
  if (!verifier.proved(claim.where)) return;
  const FactValue truth = claim.fact->value(verifier.state());
  if (std::holds_alternative<std::monostate>(truth))
    return verifier.refute(
        claim.where, fmt::format("the start is no oscillator or ship, so it has no {}", claim.fact->name),
        "remove it");
  const auto* fraction = std::get_if<Rational>(&truth);
  if (fraction == nullptr)
    return void(verifier.compare(claim, truth, fmt::format("the {}", claim.fact->name)));
  const size_t point = claim.item.find('.');
  const bool has_decimals = point != std::string::npos && made_of(claim.item, "0123456789.");
  const Rational last_decimal =
      has_decimals ? *parse_rational("1/1" + std::string(claim.item.size() - point - 1, '0')) : 0;
  if (2 * abs(*fraction - std::get<Rational>(claim.value)) > last_decimal)
    verifier.refute(claim.where,
                    fmt::format("the {} is {:g}, not {}", claim.fact->name, to_double(*fraction), claim.item),
                    "a number with decimals may be rounded, and any other must be exact");
}

/// The claim's item is the number as it is written.
schema::Type<std::vector<Claim>> rounded_number() {
  const auto exact = schema::number(0, limits::kPopulation);
  return {exact.form, [exact](const Node& node, Diagnostics& diagnostics) {
            return std::vector<Claim>{
                {.value = exact.read(node, diagnostics), .where = node.where, .item = node.text}};
          }};
}

void prepare_activity(const TextRequest& request) {
  request.epoch.require_proof(request.where, "this placeholder");
  if (!activity_in(request.epoch))
    throw Error(request.where, "only an oscillator or a ship has a rotor, a stator, heat and volatility",
                "start from the one that it becomes");
}

template <auto kMember>
Fact activity_fact(std::string_view name, std::string meaning) {
  constexpr bool kIsCount = std::is_same_v<decltype(kMember), int64_t Activity::*>;
  return {.name = name,
          .value = [](const BoardState& state) -> FactValue {
            const auto activity = activity_in(proved_epoch(state));
            if (!activity) return {};
            return std::conditional_t<kIsCount, mpz_class, Rational>(std::invoke(kMember, *activity));
          },
          .is_placeholder = true,
          .is_in_proof_report = true,
          .prepare = prepare_activity,
          .claim = {{std::move(meaning), kIsCount ? claim_of(whole_number_from(0)) : rounded_number(),
                     verify_activity}}};
}

}  // namespace

std::vector<Fact> object_facts() {
  return {
      {.name = "census",
       .claim = {{"How many of each object listed there are once it has settled, by name or apgcode.",
                  counts_of_objects(), verify_census}}},
      {.name = "pieces",
       .claim = {{"The same, with objects split into their smallest pieces, as the literature counts.",
                  counts_of_objects(), verify_pieces}}},
      {.name = "emits",
       .claim = {{"How many of each object listed [a source](sources.md) makes in a period.",
                  counts_of_objects(), verify_emits}}},
      activity_fact<&Activity::rotor>("rotor", "The cells of an oscillator that change."),
      activity_fact<&Activity::stator>("stator", "Those that stay alive."),
      activity_fact<&Activity::heat>(
          "heat", "How many cells change in a step, on average; rounded to as many decimals as are written."),
      activity_fact<&Activity::volatility>("volatility", "The rotor's share of both, rounded likewise."),
  };
}

}  // namespace lifereel
