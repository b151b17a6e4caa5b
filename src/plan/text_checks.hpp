#pragma once

#include "film.hpp"

namespace lifereel {

/// Finds what every text's placeholders rest on, and throws an Error for each that cannot be filled or drawn.
void check_texts(const Script& script);

/// The same for its `alt` and its `description`, which are filled in at the output's own first picture.
void check_texts(const Film& film);

}  // namespace lifereel
