#pragma once

#include <string>

#include "lifereel/base/error.hpp"
#include "lifereel/life/cell.hpp"
#include "lifereel/life/rule.hpp"

namespace lifereel {

struct Proof;
class History;

/// A proof as plain data, which can be checked without the prover.
struct Certificate {
  struct Object {
    Cells cells;  ///< At `settled_at`.
    int64_t period = 1;
    Point moves;
  };

  Rule rule;
  int64_t first_generation = 0;
  Cells start;
  int64_t settled_at = 0;  ///< A generation number.
  /// On a bounded grid, the whole of it is one object.
  std::vector<Object> objects;
};

Certificate make_certificate(const Proof& proof, History& history, int64_t first_generation);

std::string to_json(const Certificate& certificate);
Certificate parse_certificate(Source source);

/// Why the certificate is false; nothing if it is true. It uses neither the prover nor the engines.
std::optional<std::string> find_flaw(const Certificate& certificate);

}  // namespace lifereel
