#include "rule_circuit.hpp"

#include <bit>

namespace lifereel {
namespace {

/// The wire for the part of the table from `first` on that depends on the lowest `inputs` bits alone.
uint16_t build_diagram(const RuleTable& table, unsigned first, uint16_t inputs,
                       std::vector<RuleCircuit::Gate>& gates) {
  if (inputs == 0) return table[first] ? RuleCircuit::kOneWire : RuleCircuit::kZeroWire;
  const auto input = static_cast<uint16_t>(inputs - 1);
  const uint16_t if_clear = build_diagram(table, first, input, gates);
  const uint16_t if_set = build_diagram(table, first + (1U << input), input, gates);
  if (if_set == if_clear) return if_set;
  if (if_set == RuleCircuit::kOneWire && if_clear == RuleCircuit::kZeroWire) return input;
  const auto index =
      std::ranges::find_if(gates,
                           [&](const auto& gate) {
                             return gate.input == input && gate.if_set == if_set && gate.if_clear == if_clear;
                           }) -
      gates.begin();
  if (index == std::ssize(gates)) gates.push_back({input, if_set, if_clear});
  return static_cast<uint16_t>(RuleCircuit::kFirstGateWire + index);
}

}  // namespace

RuleCircuit::RuleCircuit(const RuleTable& table, int state_count) : states(state_count) {
  if (states == 2 && table == Rule::life().tables[0]) {
    kind = Kind::life;
    return;
  }
  const auto entry = [&](unsigned i) -> uint64_t& {
    return ((i & kCenterBit) != 0 ? survives : born)[std::popcount(i)];
  };
  for (unsigned i = 0; i < table.size(); ++i) entry(i) = table[i] ? ~uint64_t{0} : 0;
  kind = Kind::counted;
  for (unsigned i = 0; i < table.size(); ++i) {
    if ((entry(i) != 0) != table[i]) kind = Kind::diagram;
  }
  if (kind == Kind::diagram) output = build_diagram(table, 0, 9, gates);
}

}  // namespace lifereel
