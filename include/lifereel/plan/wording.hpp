#pragma once

#include "lifereel/plan/board_state.hpp"

/// Facts put into the output's language.
namespace lifereel {

/// The text with its placeholders filled. One that rests on a proof needs `require_facts` to have passed.
std::string words_for(const Text& text, const BoardState& state, const Language& language);
/// Finds the proofs that a text's placeholders need, or throws an Error. `{peak}` must be affordable up to
/// `charted_to`, if that is given.
void require_facts(const Text& text, Epoch& epoch, std::optional<int64_t> charted_to,
                   const Language& language);

/// One stage of `explain`.
std::string explanation_of(const BoardState& state, const Language& language);

/// Such as "Conway's Life", or else the notation.
std::string rule_title(const Rule& rule, const Language& language);
std::string name_of(const Species& species, const Language& language, bool plural = false);
/// What a settled board consists of, in one or two lines.
std::vector<std::string> summary_of(const BoardState& state, const Language& language);

}  // namespace lifereel
