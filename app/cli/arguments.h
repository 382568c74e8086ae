#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace logodds {

/// One option ("--gap") or positional argument ("FILE") of a command.
struct Argument {
  /// A bool is a flag, and a vector takes several values. What it holds beforehand is the default.
  using Target = std::variant<bool*, int*, double*, std::string*, std::optional<int>*, std::optional<double>*,
                              std::vector<std::string>*>;

  std::string name;
  Target target;
  std::string help;
  std::string placeholder;           ///< the value's name in the help: "O/E"
  bool required = false;             ///< positional arguments too must ask for this
  std::vector<std::string> choices;  ///< the allowed words, in any letter case
};

using Arguments = std::vector<Argument>;

inline Argument jsonFlag(bool& json) {
  return {.name = "--json", .target = &json, .help = "Write the result as JSON"};
}

}  // namespace logodds
