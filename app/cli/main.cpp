#include <CLI/CLI.hpp>

#include "app/cli/runner.h"
#include "core/base/parallel.h"

namespace logodds {
namespace {

/// An unset shell variable would otherwise stand for 0, or for the default.
std::string refuseEmpty(const std::string& value) {
  return value.empty() ? "the value is empty" : "";
}

/// The parser would read the 062 of a padded loop as octal.
std::string withoutLeadingZeros(std::string number) {
  const size_t first = number.starts_with('-') || number.starts_with('+') ? 1 : 0;
  while (number.size() > first + 1 && number[first] == '0') number.erase(first, 1);
  return number;
}

void declare(CLI::App& app, const Argument& argument) {
  CLI::Option* option = std::visit(
      [&]<class Value>(Value* target) {
        if constexpr (std::is_same_v<Value, bool>) {
          return app.add_flag(argument.name, *target, argument.help);
        } else {
          CLI::Option* added = app.add_option(argument.name, *target, argument.help)->check(refuseEmpty);
          if constexpr (std::is_same_v<Value, int> || std::is_same_v<Value, std::optional<int>>)
            added->transform(withoutLeadingZeros);
          const bool hasDefault = *target != Value{};
          return hasDefault ? added->capture_default_str() : added;
        }
      },
      argument.target);
  option->required(argument.required);
  if (!argument.choices.empty()) option->transform(CLI::IsMember(argument.choices, CLI::ignore_case));
  if (!argument.placeholder.empty() || !argument.choices.empty() || option->get_positional())
    option->type_name(argument.placeholder);
}

/// The parser of a command, below that of its group if the name has two words.
CLI::App* addParser(CLI::App& program, const std::string& name, const std::string& summary) {
  const size_t space = name.find(' ');
  if (space == std::string::npos) return program.add_subcommand(name, summary);
  const std::string groupName = name.substr(0, space);
  const std::string word = name.substr(space + 1);
  const auto groups = program.get_subcommands([&](CLI::App* app) { return app->get_name() == groupName; });
  CLI::App* group = groups.empty() ? program.add_subcommand(groupName)->require_subcommand(1) : groups[0];
  group->description(groups.empty() ? "Commands: " + word : group->get_description() + ", " + word);
  return group->add_subcommand(word, summary);
}

void takeOneValueEach(CLI::App& parser) {
  for (CLI::Option* option : parser.get_options())
    if (option->nonpositional()) option->allow_extra_args(false);
  for (CLI::App* below : parser.get_subcommands()) takeOneValueEach(*below);
}

/// In "--matrix BLOSUM62 DIR --gap 11/1" the list takes DIR, which is then missing.
void parse(CLI::App& program, int argc, char** argv) {
  try {
    program.parse(argc, argv);
  } catch (const CLI::RequiredError& missing) {
    takeOneValueEach(program);
    try {
      program.parse(argc, argv);
    } catch (const CLI::ExtrasError&) {
      throw CLI::RequiredError(missing);
    }
  }
}

int runProgram(int argc, char** argv) {
  CLI::App program("Derive, compare and benchmark substitution matrices.", "logodds-cli");
  program.set_version_flag("--version", "logodds-cli " LOGODDS_VERSION);
  program.require_subcommand(0, 1);
  int threads = 0;
  std::string outputFile;
  Command* chosen = nullptr;
  for (const auto& [name, summary, example, command] : commands()) {
    CLI::App* parser = addParser(program, name, summary);
    for (const Argument& argument : command->arguments()) declare(*parser, argument);
    parser->add_option("-o,--output", outputFile, "Write the result to this file")
        ->check(refuseEmpty)
        ->type_name("FILE");
    parser->add_option("--threads", threads, "Threads to use (default: one for each core)")
        ->transform(withoutLeadingZeros)
        ->check(CLI::Range(1, 4096).description(""))
        ->type_name("N");
    parser->footer("Example:\n  logodds-cli " + example);
    parser->callback([&chosen, parsed = command.get()] { chosen = parsed; });
  }
  try {
    parse(program, argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : 2;
  }
  if (!chosen) {
    fmt::print(stderr, "{}", program.help());
    return 2;
  }
  setThreadCount(threads);
  const int status = runCommand(*chosen, outputFile);
  std::fflush(stdout);
  // Freeing a large library piece by piece would take a tenth as long as searching it.
  std::_Exit(status);
}

}  // namespace
}  // namespace logodds

int main(int argc, char** argv) {
  try {
    return logodds::runProgram(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "logodds-cli: %s\n", error.what());
    return 1;
  }
}
