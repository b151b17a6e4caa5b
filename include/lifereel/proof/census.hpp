#pragma once

#include "lifereel/formats/catalogue.hpp"
#include "lifereel/proof/prover.hpp"

namespace lifereel {

/// The objects of one shape, whatever their phase and orientation.
struct Species {
  std::string apgcode;
  const CatalogueEntry* entry = nullptr;  ///< Only for its name; no proof rests on it.
  Velocity velocity;                      ///< Of the first one, with its least period.
  int64_t cells = 0;                      ///< In its smallest phase.
  int64_t count = 0;

  bool is_ship() const { return velocity.shift != Point{}; }
};

struct Census {
  std::vector<Species> species;    ///< The commonest first.
  std::vector<size_t> species_of;  ///< For each object.
};

Census take_census(const std::vector<Mover>& objects, const Rule& rule);

enum class Kind { dies_out, still_life, oscillator, spaceship, constellation, settles, methuselah };
Kind kind_of(const Proof& proof);
std::string_view to_string(Kind kind);

/// What a gun was seen to do. It is an observation, not a proof.
struct Emission {
  int64_t period = 0;
  Census ships;  ///< Those added in each period.
};

/// Looks for a period, in the steps up to `last`, after which the grid holds all its cells again and some
/// more ships besides.
std::optional<Emission> observe_emission(History& history, int64_t last);

}  // namespace lifereel
