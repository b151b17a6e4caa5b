#pragma once

#include <bitset>
#include <string>
#include <string_view>

#include "lifereel/life/rule.hpp"

/// Lists of neighbour counts, such as `23`, or `2-a3i` with Alan Hensel's letters for arrangements.
namespace lifereel {

/// The bits of a RuleTable's index that are neighbours.
unsigned neighbour_mask(Neighbourhood neighbourhood);

/// The arrangements that a list names, as entries of a RuleTable whose centre is dead.
RuleTable parse_arrangements(std::string_view list, Neighbourhood neighbourhood);

/// The canonical list for arrangements that `parse_arrangements` gave.
std::string arrangements_to_string(const RuleTable& arrangements, Neighbourhood neighbourhood);

}  // namespace lifereel
