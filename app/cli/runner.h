#pragma once

#include "app/cli/command.h"

namespace logodds {

/// Runs a parsed command as a job, with progress and notes on standard error. Returns the exit status.
int runCommand(Command& command, const std::string& outputFile);

}  // namespace logodds
