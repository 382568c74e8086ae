#pragma once

#include <memory>

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "core/base/progress.h"

namespace logodds {

/// One command of logodds-cli. The frame gives it --threads, -o and --help, shows its progress and notes,
/// and turns what it throws into a message and an exit status.
class Command {
 public:
  virtual ~Command() = default;

  virtual Arguments arguments() = 0;
  virtual void run(Output& output, Progress& progress) = 0;
};

struct NamedCommand {
  std::string name;  ///< one of two words, such as "matrix info", is a subcommand
  std::string summary;
  std::string example;  ///< without the program's name
  std::shared_ptr<Command> command;
};

/// In the order of their names.
const std::vector<NamedCommand>& commands();

}  // namespace logodds
