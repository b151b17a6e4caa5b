// Applies the command line's --set to a scene's YAML.
#include <fmt/core.h>

#include "lifereel/base/strings.hpp"
#include "lifereel/scene/node.hpp"

namespace lifereel {

void apply_setting(Node& root, const std::string& setting, Diagnostics& diagnostics) {
  const Location where{std::make_shared<Source>(Source{"--set", setting}), 1, 1};
  const auto equals = setting.find('=');
  if (equals == std::string::npos)
    throw Error(where, "a setting needs '='", "write it as in --set show.grid=false");
  Node* node = &root;
  for (const auto part : split(std::string_view(setting).substr(0, equals), '.')) {
    if (node->is_list()) {
      const auto index = parse_integer(part);
      if (!index || *index < 0 || *index >= std::ssize(node->items)) {
        throw Error(where, fmt::format("the list has no item '{}'", part),
                    fmt::format("its {} items are numbered from 0", node->items.size()));
      }
      node = &node->items[*index];
      continue;
    }
    const auto key = [&](std::string_view name) {
      return Node{.kind = Node::Kind::scalar, .text = std::string(name), .where = where};
    };
    if (node->is_scalar() && node == root.find("theme"))
      *node = {.kind = Node::Kind::map, .items = {*node}, .keys = {key("base")}, .where = where};
    if (!node->is_map()) *node = {.kind = Node::Kind::map, .where = where};
    if (node->find(part) == nullptr) {
      node->keys.push_back(key(part));
      node->items.emplace_back();
    }
    node = &node->items[node->find(part) - node->items.data()];
  }
  // Only brackets and quotes are read as YAML, so that a colour or a sentence needs no second pair of quotes.
  const std::string value = setting.substr(equals + 1);
  *node = {.kind = Node::Kind::scalar,
           .text = value,
           .quoted = true,
           .where = {where.source, 1, static_cast<int>(equals) + 2}};
  if (value.find_first_of("[{\"'") != 0) return;
  try {
    *node = parse_yaml({"--set", value}, diagnostics);
  } catch (const Error&) {
    throw Error(node->where, "this value starts like YAML, but is not valid YAML",
                "close each bracket; for a text, put it in a second pair of quotes");
  }
}

}  // namespace lifereel
