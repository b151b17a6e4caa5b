#include <fmt/core.h>

#include "ledger.hpp"
#include "lifereel/base/digest.hpp"
#include "lifereel/batch/render.hpp"

namespace lifereel {
namespace {

/// Make has no way to write these in a name.
constexpr std::string_view kUnwritable = "\n\r\t;=|\\";
/// Ninja ends a name at most of these, and Make takes the others for wildcards.
constexpr std::string_view kMisread = "'\"&<>^`*?[%";

bool holds_any(const fs::path& path, std::string_view characters) {
  return path.string().find_first_of(characters) != std::string::npos;
}

/// In the escapes that both Make and Ninja read.
std::string escaped(const fs::path& path) {
  if (holds_any(path, kUnwritable)) {
    throw Error(Failure::input,
                fmt::format("a dependency file has no way to write the name '{}'", path.string()),
                "rename it without line breaks, tabs, ';', '=', '|' or '\\'");
  }
  std::string text;
  for (const char c : path.lexically_normal().string()) {
    if (c == ' ' || c == '#' || c == ':') text += '\\';
    if (c == '$') text += '$';
    text += c;
  }
  return text;
}

/// An input whose name would be misread is listed through a link with a plain one. Both tools follow links.
fs::path readable_name(const fs::path& input, const fs::path& folder) {
  if (!holds_any(input, kUnwritable) && !holds_any(input, kMisread)) return input;
  const fs::path links = folder / Ledger::kFolder;
  fs::create_directories(links);
  const fs::path target =
      (real_path(input.parent_path()) / input.filename()).lexically_relative(real_path(links));
  const fs::path name = to_hex(digest(target.string())) + ".input";
  std::error_code why;
  fs::create_symlink(target, links / name, why);
  if (why && why != std::errc::file_exists)
    throw Error(Failure::output,
                fmt::format("cannot write '{}': {}", (links / name).string(), why.message()));
  return fs::proximate(links) / name;
}

}  // namespace

std::string to_depfile(const std::vector<SceneResult>& results, const fs::path& folder) {
  std::string rules;
  std::set<std::string> inputs;
  for (const SceneResult& scene : results) {
    std::string needs;
    for (const fs::path& input : scene.inputs) {
      if (input != "-") needs += ' ' + *inputs.insert(escaped(readable_name(input, folder))).first;
    }
    for (const OutputResult& output : scene.outputs)
      rules += escaped(output.format.is_sequence() && !output.files.empty() ? output.files.front().path
                                                                            : output.path) +
               ':' + needs + '\n';
  }
  // A rule with no recipe keeps Make going when an input has since been removed.
  for (const std::string& input : inputs) rules += input + ":\n";
  return rules;
}

}  // namespace lifereel
