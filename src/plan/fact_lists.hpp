#pragma once

#include "lifereel/plan/facts.hpp"

namespace lifereel {

/// Of one generation, or of those up to it.
std::vector<Fact> generation_facts();
/// Those that rest on a proof of stabilisation.
std::vector<Fact> proof_facts();
/// What a board consists of or makes, and how its objects behave.
std::vector<Fact> object_facts();

/// A half-drawn edit has no proof of its own, so facts keep to the grid before it.
inline const Epoch& proved_epoch(const BoardState& state) {
  return state.pen ? *state.epoch->previous : *state.epoch;
}

/// The claim of one value of a type.
template <class T>
schema::Type<std::vector<Claim>> claim_of(const schema::Type<T>& type) {
  return {
      type.form, [type](const Node& node, Diagnostics& diagnostics) {
        return std::vector<Claim>{{.value = FactValue(type.read(node, diagnostics)), .where = node.where}};
      }};
}

inline FactValue whole(int64_t number) { return mpz_class(number); }

inline schema::Type<FactValue> whole_number_from(int64_t least) {
  const auto type = schema::integer(least, INT64_MAX);
  return {type.form,
          [type](const Node& node, Diagnostics& diagnostics) { return whole(type.read(node, diagnostics)); }};
}

}  // namespace lifereel
