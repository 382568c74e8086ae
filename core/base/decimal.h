#pragma once

#include "core/base/message.h"

namespace logodds {

/// A number that is already written out, such as "-0.5209". Its decimal point follows the reader's language.
Message decimalMessage(std::string_view number);
/// With this many digits after the point.
Message decimalMessage(double number, int digits);

/// With its thousands set apart, in the reader's way.
Message countMessage(size_t count);

}  // namespace logodds
