// `prove` and `verify`.
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "commands.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/plan/facts.hpp"
#include "lifereel/plan/verdict.hpp"
#include "lifereel/proof/certificate.hpp"
#include "lifereel/proof/pieces.hpp"

namespace lifereel::cli {
namespace {

std::string name_of(const Species& species, int64_t count = 1) {
  return species.entry != nullptr       ? species.entry->name("en", count != 1)
         : species.apgcode.size() <= 40 ? species.apgcode
                                        : species.apgcode.substr(0, 37) + "...";
}

Json census_json(const Census& census) {
  Json list = Json::array();
  for (const Species& species : census.species) {
    list.push_back({{"name", species.entry != nullptr ? Json(species.entry->id) : Json()},
                    {"apgcode", species.apgcode},
                    {"count", species.count},
                    {"period", species.velocity.period},
                    {"speed", species.is_ship() ? Json(speed_of(species.velocity)) : Json()}});
  }
  return list;
}

/// Its members are written one by one, since a period may have more digits than the library's numbers.
std::string settled_json(const BoardState& state, const Census& pieces, const Json& ships) {
  std::string members = R"(  "verdict": "settled")";
  const auto add = [&](std::string_view name, const std::string& json) {
    members += fmt::format(",\n  \"{}\": {}", name, replace_all(json, "\n", "\n  "));
  };
  for (const Fact& fact : all_facts()) {
    const FactValue value = fact.is_in_proof_report ? fact.value(state) : FactValue();
    if (!std::holds_alternative<std::monostate>(value)) add(fact.name, to_json(value));
  }
  add("census", census_json(state.settlement()->census).dump(2));
  add("pieces", census_json(pieces).dump(2));
  add("ship_list", ships.dump(2));
  return "{\n" + members + "\n}\n";
}

std::string table_of(std::string_view heading, const Census& census) {
  std::string text = census.species.empty() ? "" : fmt::format("\n{}:\n", heading);
  for (const Species& species : census.species) {
    text += fmt::format("{:>6}  {:<24} period {:<5} {:<16} {}\n", species.count,
                        species.entry != nullptr ? name_of(species) : "(unnamed)", species.velocity.period,
                        species.is_ship() ? speed_of(species.velocity) : "", species.apgcode);
  }
  return text;
}

std::string activity_line(const BoardState& state) {
  std::vector<std::string> items;
  for (const std::string_view name : {"rotor", "stator", "heat", "volatility"}) {
    const FactValue value = std::ranges::find(all_facts(), name, &Fact::name)->value(state);
    if (std::holds_alternative<std::monostate>(value)) return {};
    const auto* fraction = std::get_if<Rational>(&value);
    items.push_back(fmt::format("{} {}", name,
                                fraction != nullptr
                                    ? fmt::format("{:g}", std::round(to_double(*fraction) * 100) / 100)
                                    : to_json(value)));
  }
  return capitalised(join(items, ", ")) + ".\n";
}

void report_settled(const Options& options, const BoardState& state) {
  const auto& [proof, census] = *state.settlement();
  Json ships = Json::array();
  std::string ship_lines;
  for (size_t i = 0; i < proof.objects().size(); ++i) {
    if (!proof.objects()[i].is_ship()) continue;
    const Species& species = census.species[census.species_of[i]];
    const Velocity velocity = velocity_of(*proof.objects()[i].motion);
    const Rect box = proof.objects()[i].box_at(proof.settled_at);
    ships.push_back({{"apgcode", species.apgcode},
                     {"at", {box.x, box.y}},
                     {"period", velocity.period},
                     {"moves", {velocity.shift.x, velocity.shift.y}},
                     {"speed", speed_of(velocity)},
                     {"heading", velocity.heading()}});
    ship_lines += fmt::format("  {} at [{}, {}], {}, heading {}\n", name_of(species), box.x, box.y,
                              speed_of(velocity), velocity.heading());
  }
  const Rule& rule = state.epoch->evolution->history_to_prove().rule();
  const Census pieces = take_census(pieces_of(proof.objects(), rule), rule);
  if (options.json) return print(settled_json(state, pieces, ships));

  std::string text = fmt::format("Settled at generation {}, with {}.\n{}\n", state.generation(),
                                 counted(proof.population, "cell"), verdict_sentence(*state.settlement()));
  if (proof.ships() < std::ssize(proof.objects()))
    text += fmt::format("The debris has period {}.\n", proof.debris_period().get_str());
  text += activity_line(state) + table_of("Census", census);
  if (pieces.species_of.size() > census.species_of.size())
    text += table_of("In their smallest pieces", pieces);
  print(text + (ship_lines.empty() ? "" : "\nShips:\n" + ship_lines));
}

void report_undecided(const Options& options, const Verdict& verdict, History& history,
                      int64_t first_generation) {
  const auto production = verdict.source ? std::optional(Production(*verdict.source, history)) : std::nullopt;
  // Once a source is in its stride, going further would show nothing new.
  const int64_t observed = production
                               ? std::min(verdict.searched, production->proof.engine_step +
                                                                16 * production->proof.velocity.period + 256)
                               : verdict.searched;
  const auto emission = options.json || !production ? observe_emission(history, observed) : std::nullopt;
  const bool cut_short = verdict.searched < options.effort.horizon;
  if (options.json) {
    Json result{{"verdict", "undecided"}, {"horizon", options.effort.horizon}};
    if (cut_short) result["searched"] = verdict.searched;
    if (production) result["source"] = Json::parse(source_to_json(*production, first_generation));
    if (emission)
      result["observed_emission"] = {{"period", emission->period}, {"ships", census_json(emission->ships)}};
    return print_json(result);
  }
  std::string text =
      fmt::format("Undecided: no proof was found within {}.\n", counted(verdict.searched, "step"));
  if (production) {
    text = fmt::format(
        "Undecided: there is no proof of stabilisation.\nProved to be a source from generation {}.\n{}.\n{}",
        first_generation + production->proof.from, source_sentence(*production, "It is"),
        table_of("In each period", production->emits));
  } else if (const std::string_view rules = why_unprovable(history.rule()); !rules.empty()) {
    text = fmt::format("Undecided: no proof is attempted under {}.\n", rules);
  } else if (cut_short) {
    text += fmt::format("The search used up its work before the horizon of {}.\n", options.effort.horizon);
  }
  if (emission) {
    std::vector<std::string> ships;
    for (const Species& species : emission->ships.species)
      ships.push_back(fmt::format("{} {}", species.count, name_of(species, species.count)));
    text += fmt::format("Observed, not proved: it emits {} every {}.\n", join(ships, " and "),
                        counted(emission->period, "generation"));
  }
  print(text);
}

}  // namespace

int prove_command(const Options& options, Console& console) {
  ProtectedFiles protected_files;
  const Start start = load_start(options);
  for (const fs::path& file : start.files) protected_files.add_input(file);
  const auto epoch =
      std::make_shared<Epoch>(Epoch{std::make_shared<Evolution>(start.cells, start.rule), start.generation});
  History& history = epoch->evolution->history_to_prove();
  console.start("proving", 1);
  const Verdict verdict = prove(history, options.effort);
  console.stop();
  if (!options.certificate.empty() && (verdict.proof || verdict.source)) {
    write_data(options.certificate,
               to_json(verdict.proof ? make_certificate(*verdict.proof, history, start.generation)
                                     : make_certificate(*verdict.source, history, start.generation)));
    if (options.certificate == "-") return 0;
  }
  if (!verdict.proof) {
    report_undecided(options, verdict, history, start.generation);
    if (!options.certificate.empty() && !verdict.source)
      console.note("no certificate was written, since there is no proof");
    return 0;
  }
  epoch->settlement = std::make_shared<Settlement>(
      Settlement{*verdict.proof, take_census(verdict.proof->objects(), history.rule())});
  report_settled(options, {.epoch = epoch, .step = verdict.proof->settled_at});
  return 0;
}

int verify_command(const Options& options, Console& console) {
  const Certificate certificate =
      parse_certificate({options.subject, read_file(options.subject, limits::kPatternBytes)});
  console.start("verifying", 1);
  const auto flaw = find_flaw(certificate);
  console.stop();
  if (options.json) {
    print_json(flaw ? Json{{"valid", false}, {"flaw", *flaw}}
                    : Json{{"valid", true},
                           {"rule", certificate.rule.name},
                           {certificate.source ? "from" : "settled_at", certificate.settled_at}});
  } else if (!flaw && !options.quiet && certificate.source) {
    print(fmt::format("Valid: under {}, its start of {} makes {} every {}, from generation {} on.\n",
                      certificate.rule.name, counted(std::ssize(certificate.start), "cell"),
                      counted(std::ssize(certificate.source->makes), "object"),
                      counted(certificate.source->object.period, "generation"), certificate.settled_at));
  } else if (!flaw && !options.quiet) {
    print(fmt::format("Valid: under {}, its start of {} settles at generation {} and no earlier.\n",
                      certificate.rule.name, counted(std::ssize(certificate.start), "cell"),
                      certificate.settled_at));
  }
  if (flaw)
    throw Error(Location::of_file(options.subject), "the certificate is false: " + *flaw, "",
                Failure::untrue);
  return 0;
}

}  // namespace lifereel::cli
