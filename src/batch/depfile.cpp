#include <fmt/core.h>

#include "lifereel/batch/render.hpp"

namespace lifereel {
namespace {

/// In the escapes that both Make and Ninja read.
std::string escaped(const fs::path& path) {
  std::string text;
  for (const char c : path.lexically_normal().string()) {
    if (c == '\n' || c == '\r' || c == '\t' || c == ';' || c == '=' || c == '|' || c == '\\') {
      throw Error(Failure::input,
                  fmt::format("a dependency file has no way to write the name '{}'", path.string()),
                  "rename it without line breaks, tabs, ';', '=', '|' or '\\'");
    }
    if (c == ' ' || c == '#' || c == ':') text += '\\';
    if (c == '$') text += '$';
    text += c;
  }
  return text;
}

}  // namespace

std::string to_depfile(const std::vector<SceneResult>& results) {
  std::string rules;
  std::set<std::string> inputs;
  for (const SceneResult& scene : results) {
    std::string needs;
    for (const fs::path& input : scene.inputs) {
      if (input != "-") needs += ' ' + *inputs.insert(escaped(input)).first;
    }
    for (const OutputResult& output : scene.outputs)
      rules += escaped(output.format == Format::frames && !output.files.empty() ? output.files.front().path
                                                                                : output.path) +
               ':' + needs + '\n';
  }
  // A rule with no recipe keeps Make going when an input has since been removed.
  for (const std::string& input : inputs) rules += input + ":\n";
  return rules;
}

}  // namespace lifereel
