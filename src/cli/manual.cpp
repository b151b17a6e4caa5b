// The manual page, made from the declarations of the options.
#include <fmt/core.h>

#include "commands.hpp"
#include "lifereel/base/strings.hpp"
#include "lifereel/batch/version.hpp"

namespace lifereel::cli {
namespace {

constexpr std::string_view kEnding = R"(.SH EXIT STATUS
.IP 0
Done.
.IP 1
A check, an expectation or a certificate failed.
.IP 2
Bad usage, scene or pattern.
.IP 3
Writing a file, or an encoder, failed.
.IP 4
A limit was reached.
.SH ENVIRONMENT
.TP
.B NO_COLOR
Turns the colours of messages off.
.TP
.B LIFEREEL_MAX_HOURS
Stands for \-\-max\-hours.
.TP
.B GITHUB_ACTIONS
If true, a check also prints its failures as annotations.
.SH SEE ALSO
The manual, with a tutorial and every key of a scene, is in
.I share/doc/lifereel
under the folder that lifereel was installed in.
.B lifereel schema \-\-markdown
prints the keys.
)";

/// Roff would turn these into typographic signs, which a shell does not take.
std::string escaped(std::string_view text) {
  return replace_all(replace_all(replace_all(replace_all(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq"), "~",
                     "\\(ti");
}

std::string form_of(const Usage::Argument& argument) {
  std::string flags = argument.flags.empty() ? "" : "\\fB" + escaped(join(argument.flags, ", ")) + "\\fR";
  if (argument.value.empty()) return flags;
  return fmt::format("{}{}\\fI{}\\fR{}", flags, flags.empty() ? "" : " ", argument.value,
                     argument.repeats && flags.empty() ? "..." : "");
}

std::string arguments_of(const Usage& usage) {
  std::string text;
  for (const Usage::Argument& argument : usage.arguments)
    text += fmt::format(".TP\n{}\n\\&{}.\n", form_of(argument), escaped(argument.help));
  return text;
}

std::string section_of(const Usage& command) {
  std::string text = ".SS lifereel " + command.name;
  for (const Usage::Argument& argument : command.arguments) {
    if (argument.is_required)
      text += ' ' + form_of(argument);
    else if (argument.flags.empty())
      text += " [" + form_of(argument) + ']';
  }
  return fmt::format("{}\n{}.\n{}.PP\n.EX\n$ {}\n.EE\n", text, escaped(command.purpose),
                     arguments_of(command), escaped(command.example));
}

}  // namespace

int manual_command(const Options& /*options*/, Console& /*console*/) {
  const Usage program = usage();
  std::string page = fmt::format(
      ".TH LIFEREEL 1 \"\" \"lifereel {}\"\n.nh\n.ad l\n.SH NAME\n{}\n.SH SYNOPSIS\n.B lifereel\n.I "
      "COMMAND\n.RI [ OPTION ]...\n.SH COMMANDS\n",
      version(), replace_all(program.purpose, ": ", " \\- "));
  for (const Usage& command : program.commands) page += section_of(command);
  print(fmt::format("{}.SH OPTIONS OF EVERY COMMAND\n{}{}", page, arguments_of(program), kEnding));
  return 0;
}

}  // namespace lifereel::cli
