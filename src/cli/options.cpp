// The only file that includes CLI11, which is slow to compile.
#include "options.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "console.hpp"
#include "lifereel/base/limits.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/batch/version.hpp"

namespace lifereel::cli {
namespace {

/// CLI11 would read `-1` as a huge unsigned number, and `010` as 8.
int64_t whole_number(std::string_view option, const std::string& text, int64_t least, int64_t most) {
  const auto value = parse_rational(trim(text));
  if (!value || value->get_den() != 1 || *value < least || *value > most) {
    throw Error(Failure::input,
                fmt::format("{} takes a whole number from {} to {}, not '{}'", option, least, most, text));
  }
  return round_down(*value);
}

template <class T>
void add_number(CLI::App* app, const std::string& names, T& target, int64_t least, int64_t most,
                const std::string& help) {
  app->add_option_function<std::string>(
         names,
         [=, &target](const std::string& text) {
           const int64_t value = whole_number(split(names, ',').back(), text, least, most);
           if constexpr (std::is_same_v<T, int64_t>)
             target = value;
           else
             target = static_cast<int>(value);
         },
         help)
      ->type_name("N");
}

double hours_in(const std::string& text) {
  const auto value = parse_rational(trim(text));
  if (!value || *value <= 0)
    throw Error(Failure::input, fmt::format("--max-hours takes a number above 0, not '{}'", text));
  return to_double(*value);
}

Shard parse_shard(const std::string& text) {
  const auto parts = split(text, '/');
  const auto index = parse_integer(parts.front());
  const auto count = parse_integer(parts.back());
  if (parts.size() != 2 || !index || !count || *index < 1 || *index > *count) {
    throw Error(Failure::input, fmt::format("--shard takes I/N with I from 1 to N, not '{}'", text));
  }
  return {*index, *count};
}

class Parser {
 public:
  Parser() {
    app_.require_subcommand(1);
    app_.fallthrough();
    app_.set_version_flag(
        "--version", [] { return std::string(trim(version_report())); },
        "Print the versions of the program and its libraries");
    app_.footer(
        "Start with:  lifereel render acorn -o acorn.mp4\nExit codes: 0 done, 1 a check or expectation "
        "failed, 2 bad usage or input,\n3 a file or encoder failed, 4 a limit was reached.");
    add_common(&app_);
    add_render();
    add_check();
    add_merge();
    add_scenes(add(Command::validate, "validate",
                   "Report every mistake and false expectation in scenes, and write nothing",
                   "validate scenes/"));
    add_run();
    add_prove();
    add(Command::verify, "verify", "Check a certificate, without the prover", "verify acorn.json")
        ->add_option("CERTIFICATE", options_.subject, "From 'prove --certificate'")
        ->required();
    add(Command::pandoc, "pandoc",
        "Turn a document's lifereel blocks into figures; 'pandoc --filter lifereel-pandoc' runs this",
        "pandoc html <document.json")
        ->add_option("FORMAT", options_.subject, "The format that Pandoc is writing")
        ->required();
    add_discovery();
  }

  std::optional<Options> parse(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
      set_excerpt();
      if (options_.json && (options_.prints_depfile || options_.populations == "-" || options_.output == "-"))
        throw Error(Failure::input, "--json and '-' would both write to standard output",
                    "name a file in place of '-'");
      return options_;
    } catch (const CLI::Success& done) {
      std::ostringstream text;
      app_.exit(done, text, text);
      print(text.str());
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      throw usage_error(error);
    }
  }

  Usage usage() { return usage_of(app_); }

 private:
  Usage usage_of(const CLI::App& app) {
    Usage usage{app.get_name(), app.get_description(), examples_[&app]};
    for (const CLI::Option* option : app.get_options()) {
      Usage::Argument argument{.value = option->get_positional()               ? option->get_name()
                                        : option->get_items_expected_max() > 0 ? option->get_type_name()
                                                                               : "",
                               .help = option->get_description(),
                               .is_required = option->get_required(),
                               .repeats = option->get_expected_max() > 1};
      for (const std::string& name : option->get_snames()) argument.flags.push_back("-" + name);
      for (const std::string& name : option->get_lnames()) argument.flags.push_back("--" + name);
      // Newer versions of CLI11 list the program's own options under each command too.
      const bool is_common =
          option == app.get_help_ptr() || std::ranges::contains(app_.get_options(), option);
      if (!is_common || &app == &app_) usage.arguments.push_back(std::move(argument));
    }
    for (const CLI::App* command : app.get_subcommands({})) usage.commands.push_back(usage_of(*command));
    return usage;
  }

  Error usage_error(const CLI::ParseError& error) {
    std::vector<std::string> names;
    if (app_.get_subcommands().empty()) {
      for (const CLI::App* command : app_.get_subcommands([](CLI::App*) { return true; }))
        names.push_back(command->get_name());
      const std::string first = app_.remaining_size() > 0 ? app_.remaining().front() : "";
      const bool named = !first.empty() && !first.starts_with('-');
      return {Failure::input, named ? fmt::format("unknown command '{}'", first) : "no command was given",
              suggest(named ? first : "", names) + " (see 'lifereel --help')"};
    }
    const CLI::App* command = app_.get_subcommands().front();
    for (const CLI::Option* option : command->get_options()) names.push_back(option->get_name());
    const auto extras = app_.remaining(true);
    if (!extras.empty() &&
        std::set<std::string>{"--rule", "--theme", "--size", "--fps", "--language", "--generation", "--title"}
            .contains(extras.front()) &&
        command->get_option_no_throw("INPUT") != nullptr) {
      return {Failure::input, error.what(),
              fmt::format("that is a scene's key; write --set {}=VALUE", extras.front().substr(2))};
    }
    const auto match = extras.empty() ? std::nullopt : closest(extras.front(), names);
    return {Failure::input, error.what(),
            match ? fmt::format("did you mean '{}'?", *match)
                  : fmt::format("see 'lifereel {} --help'", command->get_name())};
  }

  void add_common(CLI::App* app) {
    add_number(app, "-j,--jobs", options_.threads, 1, 1024, "Threads to use (default: every core)");
    app->add_option_function<std::string>(
           "--max-hours", [this](const std::string& text) { options_.hours = hours_in(text); },
           fmt::format(
               "Refuse a simulation or an output that would keep one core busy for longer (default: {:g})",
               limits::kHours))
        ->envname("LIFEREEL_MAX_HOURS")
        ->type_name("HOURS");
    app->add_flag("-q,--quiet", options_.quiet, "Print only errors and data");
    app->add_flag("--json", options_.json, "Print the result as JSON");
    app->add_option("--set", options_.render.selection.overrides.settings,
                    "Change a scene's key, as in show.grid=false (repeatable)")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
  }

  CLI::App* add(Command command, const std::string& name, const std::string& purpose,
                const std::string& example) {
    CLI::App* app = app_.add_subcommand(name, purpose);
    app->footer(
        "Common flags: -j N, -q, --json, --set KEY=VALUE, --max-hours HOURS (see 'lifereel "
        "--help').\nExample:  "
        "lifereel " +
        example);
    examples_[app] = "lifereel " + example;
    app->callback([this, command] { options_.command = command; });
    return app;
  }

  void add_reading_hints(CLI::App* app) {
    app->add_option_function<std::string>(
           "--rules",
           [this](const std::string& path) {
             require_folder_of_rules(path);
             options_.render.selection.overrides.rules = path;
           },
           "Also look for rule files in this folder")
        ->type_name("DIR");
    const std::vector<std::string> names(ReadingHints::kLayoutNames.begin(),
                                         ReadingHints::kLayoutNames.end());
    app->add_option_function<std::string>(
           "--read-as",
           [this, names](const std::string& name) {
             const auto found = std::ranges::find(names, name);
             if (found == names.end())
               throw Error(Failure::input, fmt::format("--read-as does not take '{}'", name),
                           suggest(name, names));
             options_.render.selection.hints.layout =
                 static_cast<ReadingHints::Layout>(found - names.begin());
           },
           "For a pattern file that could be read in two ways: " + join(names, ", "))
        ->type_name("LAYOUT");
    app->add_option("--alive", options_.render.selection.hints.alive,
                    "A pattern file's symbol for a live cell; for an image, dark or light")
        ->type_name("SYMBOL");
  }

  void add_scenes(CLI::App* app) {
    add_reading_hints(app);
    app->add_option("INPUT", options_.render.selection.inputs,
                    "Scenes, folders of scenes, pattern files or catalogue names")
        ->required();
    app->add_option("--only", options_.render.selection.overrides.only,
                    "Only the outputs whose names match (repeatable)")
        ->allow_extra_args(false)
        ->type_name("GLOB");
  }

  /// These flags stand for keys of the scene.
  void set_excerpt() {
    std::vector<std::string>& settings = options_.render.selection.overrides.settings;
    if (chapter_) settings.push_back("chapter=" + yaml_string(*chapter_));
    if (from_ || to_)
      settings.push_back(
          fmt::format("clip=[{}, {}]", yaml_string(from_.value_or("0")), yaml_string(to_.value_or("end"))));
  }

  void add_shard(CLI::App* app) {
    app->add_option_function<std::string>(
           "--shard",
           [this](const std::string& text) { options_.render.selection.shard = parse_shard(text); },
           "Do the Ith of N shares of the work, from 1")
        ->type_name("I/N");
  }

  void add_render() {
    CLI::App* app =
        add(Command::render, "render", "Render scenes, or show a pattern", "render scenes/ -d site/figures");
    add_scenes(app);
    app->add_option_function<std::string>(
           "-d,--dir", [this](const std::string& path) { options_.render.folder = path; },
           "The output folder (default: output)")
        ->type_name("DIR");
    auto* files = app->add_option_function<std::vector<std::string>>(
                         "-o,--output",
                         [this](const auto& paths) {
                           options_.render.selection.overrides.files.assign(paths.begin(), paths.end());
                         },
                         "Write this path instead of the scene's outputs (repeatable)")
                      ->allow_extra_args(false)
                      ->type_name("FILE");

    app->add_option("--chapter", chapter_, "Only this chapter of a film, by name or number")
        ->type_name("NAME");
    app->add_option("--from", from_, "Start at this time, such as 12s or 1:30")->type_name("TIME");
    app->add_option("--to", to_, "End at this time")->type_name("TIME");
    app->add_flag("--force", options_.render.force, "Also render outputs that are up to date");
    app->add_flag("--watch", options_.watch, "Render again whenever an input changes");
    app->add_flag("--gallery", options_.render.gallery, "Also write index.html, which shows every output")
        ->excludes(files);
    app->add_flag("--timings", options_.timings, "Show where each output's time went");
    app->add_option_function<std::string>(
           "--deps",
           [this](const std::string& path) {
             options_.prints_depfile = path == "-";
             if (path != "-") options_.render.depfile = path;
           },
           "Write a dependency file for Make or Ninja")
        ->type_name("FILE");
    add_shard(app);
  }

  void add_check() {
    CLI::App* app = add(Command::check, "check", "Compare every frame with a baseline, before encoding",
                        "check scenes/ --baseline baselines --report report");
    add_scenes(app);
    app->add_option("--baseline", options_.baseline, "The folder of baselines")->required()->type_name("DIR");
    auto* update = app->add_flag("--update", options_.update, "Write the baselines, and prune obsolete ones");
    app->add_flag("--hashes-only", options_.hashes_only, "With --update, keep no pictures in the baselines")
        ->needs(update);
    app->add_flag("--strict", options_.strict, "Also fail if a baseline is obsolete");
    add_number(app, "--tolerance", options_.tolerance, 0, 255,
               "How far a pixel's channel may differ; cells never may (default: 0)");
    app->add_option("--report", options_.report, "Write index.html, report.json, junit.xml and PNGs there")
        ->type_name("DIR");
    add_shard(app);
  }

  void add_merge() {
    CLI::App* app = add(Command::merge, "merge",
                        "Join the reports of a check's shards, and fail if one failed or is missing",
                        "merge report-1 report-2 --report report");
    app->add_option("DIR", options_.reports, "Folders written by 'check --shard I/N --report DIR'")
        ->required();
    app->add_option("--report", options_.report, "Write the joined report there")->type_name("DIR");
  }

  void add_pattern(CLI::App* app) {
    app->add_option("PATTERN", options_.subject,
                    "A pattern file, - for standard input, a catalogue name, an apgcode, or cells in RLE")
        ->required();
    app->add_option("--rule", options_.rule, "In place of the pattern's own")->type_name("RULE");
    add_reading_hints(app);
  }

  void add_run() {
    CLI::App* app = add(Command::run, "run", "Simulate a pattern",
                        "run acorn --generations 5206 --populations acorn.csv");
    add_pattern(app);
    add_number(app, "--generations", options_.generations, 0, INT64_MAX, "Steps to take (default: 0)");
    app->add_option("--populations", options_.populations,
                    "Write every generation's population as CSV; - is standard output")
        ->type_name("FILE");
    app->add_option("-o,--output", options_.output,
                    "Write the last generation as .rle, .cells or .csv; - is standard output")
        ->type_name("FILE");
  }

  void add_prove() {
    CLI::App* app =
        add(Command::prove, "prove", "Look for a proof that a pattern settles, and from which generation",
            "prove r-pentomino --certificate proof.json");
    add_pattern(app);
    add_number(app, "--horizon", options_.effort.horizon, 0, limits::kCoordinate,
               "Steps to search (default: 20000)");
    add_number(app, "--window", options_.effort.window, 1, 1'000'000,
               "The longest period of an object (default: 1024)");
    app->add_option("--certificate", options_.certificate, "Write the proof as JSON, if one is found")
        ->type_name("FILE");
  }

  void add_discovery() {
    CLI::App* list = add(Command::list, "list", "List what is built in", "list patterns spaceship c/2");
    list->add_option("WHAT", options_.subject,
                     "patterns, rules, themes, or words for a language file to translate")
        ->required();
    list->add_option("FILTER", options_.filters, "Words that each row must hold");
    CLI::App* init = add(Command::init, "init", "Start a scene, a figure, a film or a course",
                         "init --kind course life-101");
    init->add_option("FILE", options_.subject, "A scene's name, or a course's folder; - is standard output");
    init->add_option("--kind", options_.starter, "lesson (the default), figure, film or course")
        ->type_name("KIND");
    add(Command::schema, "schema", "Print the JSON Schema of scenes, for editors",
        "schema > lifereel.schema.json")
        ->add_flag("--markdown", options_.markdown, "Print reference tables instead");
    add(Command::manual, "manual", "Print the manual page", "manual | man -l -");
    add(Command::completions, "completions", "Print completions for a shell",
        "completions bash > ~/.local/share/bash-completion/completions/lifereel")
        ->add_option("SHELL", options_.subject, "bash, zsh or fish")
        ->required();
  }

  CLI::App app_{"lifereel: pictures and videos of the Game of Life, from YAML scenes", "lifereel"};
  Options options_;
  std::map<const CLI::App*, std::string> examples_;
  std::optional<std::string> chapter_, from_, to_;
};

}  // namespace

Usage usage() { return Parser().usage(); }

std::optional<Options> parse_options(int argc, const char* const* argv) { return Parser().parse(argc, argv); }

}  // namespace lifereel::cli
