#pragma once

#include <map>
#include <string_view>

namespace logodds::test {

/// Each parses any bytes and checks what the parser promises of its result. Only an Error may be thrown;
/// a broken promise is a std::logic_error.
using FuzzTarget = void (*)(std::string_view bytes);

/// By the name of their folder below tests/fuzz/inputs.
const std::map<std::string_view, FuzzTarget>& fuzzTargets();

}  // namespace logodds::test
