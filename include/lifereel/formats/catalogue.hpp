#pragma once

#include <map>

#include "lifereel/formats/pattern.hpp"

namespace lifereel {

/// One of the files in patterns/, which are built into the program.
struct CatalogueEntry {
  std::string id;  ///< The file's name, as scenes write it.
  std::string description;
  std::string discoverer;
  /// The `#C key: value` lines: `kind`, `period`, `apgcode`, `also`, and names under each language's code.
  std::map<std::string, std::string, std::less<>> facts;
  std::string_view text;

  std::string_view fact(std::string_view key) const;
  /// As written inside a sentence. English stands in for a language that the entry lacks.
  std::string name(std::string_view language, bool plural = false) const;
  Pattern pattern(const std::optional<Rule>& rule = std::nullopt) const;
};

const std::vector<CatalogueEntry>& catalogue();

/// By id, or by a name in any language; case, accents, spaces and hyphens do not matter.
const CatalogueEntry* find_in_catalogue(std::string_view name);
/// Throws an Error with a suggestion if there is none.
const CatalogueEntry& require_in_catalogue(std::string_view name);
const CatalogueEntry* find_by_apgcode(std::string_view apgcode, const Rule& rule);

}  // namespace lifereel
