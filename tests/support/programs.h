#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/io/files.h"

namespace logodds::test {

using Words = std::vector<std::string>;

struct Outcome {
  int status = -1;  ///< -1 if it crashed or did not start
  std::string out;
  std::string err;
  double seconds = 0;

  [[nodiscard]] nlohmann::json json() const;
};

/// One of our programs, in the build folder.
Path programPath(const std::string& name);
bool isInstalled(const std::string& program);

/// Runs a program to its end, in `folder` if one is given. No shell reads the words.
Outcome run(const Words& command, const Path& folder = {});
Outcome runCli(Words arguments, const Path& folder = {});

}  // namespace logodds::test

/// Skips the test unless a peer program is installed.
#define REQUIRE_PROGRAM(name) \
  if (!logodds::test::isInstalled(name)) QSKIP(name " is not installed")
