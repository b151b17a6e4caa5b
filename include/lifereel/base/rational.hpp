#pragma once

#include <gmpxx.h>

#include <cstdint>
#include <optional>
#include <string_view>

namespace lifereel {

/// Times and rates are exact, so that no frame depends on rounding. Arithmetic on them yields expression
/// templates: name the type of a result, never `auto`.
using Rational = mpq_class;

std::int64_t round_down(const Rational& value);
std::int64_t round_up(const Rational& value);

/// The nearest one, for a decimal of up to 15 digits; GMP's own conversion truncates.
inline double to_double(const Rational& value) { return value.get_num().get_d() / value.get_den().get_d(); }

/// Reads `3`, `-2.5`, `1e3` or `30000/1001`.
std::optional<Rational> parse_rational(std::string_view text);

}  // namespace lifereel
