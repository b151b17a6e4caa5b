#pragma once

#include "lifereel/batch/render.hpp"

namespace lifereel::cli {

enum class Command {
  render,
  check,
  merge,
  validate,
  run,
  prove,
  verify,
  list,
  init,
  schema,
  pandoc,
  manual,
  completions
};

/// The command line, with numbers checked.
struct Options {
  Command command = Command::render;
  std::optional<int> threads;
  double hours = limits::kHours;
  bool quiet = false;
  bool json = false;

  RenderOptions render;  ///< Its selection serves `check` and `validate` too.
  bool watch = false;
  bool timings = false;
  bool prints_depfile = false;

  std::string baseline;
  std::string report;
  int tolerance = 0;
  bool update = false;
  bool strict = false;
  bool hashes_only = false;
  std::vector<std::string> reports;

  /// A pattern, a certificate, what to list, what to start, Pandoc's format, or a shell.
  std::string subject;
  std::vector<std::string> filters;
  std::string rule;

  int64_t generations = 0;
  std::string populations;
  std::string output;
  Effort effort;
  std::string certificate;
  bool markdown = false;
  std::string starter = "lesson";
};

/// What the program, or one of its commands, accepts.
struct Usage {
  struct Argument {
    std::vector<std::string> flags;  ///< Such as `-j` and `--jobs`; none if it is known by its place.
    std::string value;               ///< Such as `DIR`; empty for a flag that takes none.
    std::string help;
    bool is_required = false;
    bool repeats = false;
  };

  std::string name;
  std::string purpose;
  std::string example;
  std::vector<Argument> arguments;
  std::vector<Usage> commands;
};
Usage usage();

/// Nothing once help or the version has been printed. Bad usage throws an Error.
std::optional<Options> parse_options(int argc, const char* const* argv);

}  // namespace lifereel::cli
