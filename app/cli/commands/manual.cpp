#include <fmt/ranges.h>

#include "app/cli/command.h"

namespace logodds {
namespace {

/// Text that roff shows as it is.
std::string roffText(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text)
    escaped += letter == '\\' ? "\\e" : letter == '-' ? "\\-" : std::string(1, letter);
  return escaped;
}

class ManualCommand : public Command {
 public:
  Arguments arguments() override { return {}; }

  void run(Output& output, Progress& /*progress*/) override {
    output.write(".TH LOGODDS\\-CLI 1 \"\" \"LogOdds " LOGODDS_VERSION
                 "\"\n"
                 ".SH NAME\nlogodds\\-cli \\- derive, compare and benchmark substitution matrices\n"
                 ".SH SYNOPSIS\n.B logodds\\-cli\n.IR COMMAND \" [\" ARGUMENT ...]\n"
                 ".SH DESCRIPTION\nResults go to standard output, and progress and notes to standard error.\n"
                 "Every command takes\n.BR \\-\\-help ,\n.BI \\-\\-threads \" N\"\nand\n.BI \\-o \" FILE\"\n"
                 "for a file that appears only if the command succeeds.\n.SH COMMANDS\n");
    for (const auto& [name, summary, example, command] : commands()) {
      output.print(".SS {}\n{}.\n", roffText(name), roffText(summary));
      for (const Argument& argument : command->arguments()) {
        const std::string value = argument.choices.empty()
                                      ? argument.placeholder
                                      : fmt::format("{}", fmt::join(argument.choices, "|"));
        output.print(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roffText(argument.name), roffText(value),
                     roffText(argument.help));
      }
      output.print(".PP\n.EX\n{}\n.EE\n", roffText("logodds-cli " + example));
    }
    output.write(
        ".SH EXIT STATUS\n0 on success, 1 for bad input and 2 for bad usage.\n.SH SEE ALSO\n.BR logodds "
        "(1)\n");
  }
};

}  // namespace

NamedCommand manualCommand() {
  return {"manual", "Write the manual page of these commands", "manual -o logodds-cli.1",
          std::make_shared<ManualCommand>()};
}

}  // namespace logodds
