#pragma once

#include <map>
#include <memory>

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "core/base/progress.h"

namespace logodds {

/// One command of logodds-cli. The frame gives it --threads, -o and --help, shows its progress and notes,
/// and turns what it throws into a message and an exit status.
class Command {
 public:
  struct About {
    std::string summary;
    std::string example;  ///< without the program's name
  };

  virtual ~Command() = default;
  [[nodiscard]] virtual About about() const = 0;
  virtual Arguments arguments() = 0;
  virtual void run(Output& output, Progress& progress) = 0;
};

/// All commands by name. A name of two words, such as "matrix info", is a subcommand.
const std::map<std::string, std::unique_ptr<Command>>& commands();

}  // namespace logodds
