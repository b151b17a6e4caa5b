#include "lifereel/base/rational.hpp"

#include <algorithm>
#include <string>

#include "lifereel/base/strings.hpp"

namespace lifereel {
namespace {

constexpr std::size_t kMostDigits = 60;

std::optional<Rational> parse_decimal(std::string_view text) {
  std::int64_t exponent = 0;
  if (const auto e = text.find_first_of("eE"); e != std::string_view::npos) {
    const auto written = parse_integer(text.substr(e + 1));
    if (!written || *written < -30 || *written > 30) return std::nullopt;
    exponent = *written;
    text = text.substr(0, e);
  }
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  std::string digits(text);
  if (const auto point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<std::int64_t>(digits.size() - point);
  }
  if (digits.empty() || digits.size() > kMostDigits || !std::ranges::all_of(digits, is_digit))
    return std::nullopt;
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, std::abs(exponent));
  Rational value(mpz_class(digits, 10));
  if (negative) value = -value;
  return exponent < 0 ? Rational(value / power) : Rational(value * power);
}

}  // namespace

std::int64_t round_down(const Rational& value) {
  mpz_class whole;
  mpz_fdiv_q(whole.get_mpz_t(), value.get_num_mpz_t(), value.get_den_mpz_t());
  if (whole.fits_slong_p()) return whole.get_si();
  return whole < 0 ? -INT64_MAX : INT64_MAX;
}

std::int64_t round_up(const Rational& value) { return -round_down(-value); }

std::optional<Rational> parse_rational(std::string_view text) {
  const auto slash = text.find('/');
  if (slash == std::string_view::npos) return parse_decimal(text);
  const auto above = parse_decimal(trim(text.substr(0, slash)));
  const auto below = parse_decimal(trim(text.substr(slash + 1)));
  if (!above || !below || *below == 0) return std::nullopt;
  return Rational(*above / *below);
}

}  // namespace lifereel
