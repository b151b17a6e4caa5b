#pragma once

#include "lifereel/base/error.hpp"

namespace lifereel {

/// A YAML value with its place, free of aliases and of the parser's traps.
struct Node {
  enum class Kind { null, scalar, list, map };
  Kind kind = Kind::null;
  std::string text;
  bool quoted = false;
  std::vector<Node> items;  ///< Of a list, or the values of a map.
  std::vector<Node> keys;   ///< Of a map, in step with `items`.
  Location where;
  size_t offset = 0;  ///< Of `where` in its source.

  bool is_scalar() const { return kind == Kind::scalar; }
  bool is_list() const { return kind == Kind::list; }
  bool is_map() const { return kind == Kind::map; }
  const Node* find(std::string_view key) const;
  /// What follows the node's start on its line.
  std::string_view rest_of_line() const;
};

/// Duplicate keys go to `diagnostics`; anything that stops the reading is thrown.
Node parse_yaml(Source source, Diagnostics& diagnostics);

/// Applies one `key.path=value`, where a number in the path picks an item of a list, from 0.
void apply_setting(Node& root, const std::string& setting, Diagnostics& diagnostics);

}  // namespace lifereel
