#include <fmt/ranges.h>
#include <map>
#include <set>

#include "app/cli/command.h"
#include "core/io/csv.h"
#include "core/matrix/matrix_library.h"

namespace logodds {
namespace {

class CompletionCommand : public Command {
 public:
  Arguments arguments() override { return {}; }

  void run(Output& output, Progress& /*progress*/) override {
    output.print("_logodds_cli() {{\n  local word=$2 words= matrices='{}'\n",
                 fmt::join(builtInMatrixNames(), " "));
    // The patterns see the words before the cursor, each followed by a blank.
    output.write("  case \"${COMP_WORDS[*]:1:COMP_CWORD-1} \" in\n");
    std::map<std::string, std::set<std::string>> nextWords;
    for (const auto& [name, summary, example, command] : commands()) {
      const std::vector<std::string> words = splitCells(name, ' ');
      nextWords[""].insert(words.front());
      if (words.size() > 1) nextWords[words.front()].insert(words.back());
      printCases(name, command->arguments(), output);
    }
    for (const auto& [before, words] : nextWords)
      output.print("    '{} ') words='{}' ;;\n", before, fmt::join(words, " "));
    output.write(
        "  esac\n  mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
        "complete -o default -F _logodds_cli logodds-cli\n");
  }

 private:
  static void printCases(const std::string& name, const Arguments& arguments, Output& output) {
    std::string options = "--help --output --threads";
    std::string_view positional;
    for (const Argument& argument : arguments) {
      if (!argument.name.starts_with('-')) {
        if (argument.name.starts_with("MATRIX") || argument.placeholder == "MATRIX") positional = "$matrices";
        continue;
      }
      options += ' ' + argument.name;
      const std::string values = argument.placeholder.starts_with("MATRIX")
                                     ? "$matrices"
                                     : fmt::format("{}", fmt::join(argument.choices, " "));
      if (!values.empty()) output.print("    '{} '*'{} ') words=\"{}\" ;;\n", name, argument.name, values);
    }
    output.print("    '{} '*) [[ $word == -* ]] && words='{}' || words=\"{}\" ;;\n", name, options,
                 positional);
  }
};

}  // namespace

NamedCommand completionCommand() {
  return {"completion", "Write a script that completes these commands in bash",
          "completion -o logodds-cli.bash", std::make_shared<CompletionCommand>()};
}

}  // namespace logodds
