#pragma once

#include <map>
#include <string_view>

namespace logodds {

/// The files compiled into the programs, by their path below resources/.
const std::map<std::string_view, std::string_view>& resources();

}  // namespace logodds
