#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace logodds {

/// Two numbers from 0 up with the separator between them, and nothing else but blanks.
std::optional<std::pair<int, int>> parseIntegerPair(std::string_view text, std::string_view separator);

/// The numbers of "5..20", "11" or "9,11,13..15", rising. A UsageError names the `option`.
std::vector<int> parseIntegerRange(std::string_view text, std::string_view option);

}  // namespace logodds
