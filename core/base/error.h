#pragma once

#include <stdexcept>
#include <string_view>

#include "core/base/message.h"

namespace logodds {

/// Bad input, or a file that cannot be read or written. Bugs are assertions, not errors.
class Error : public std::runtime_error {
 public:
  explicit Error(Message cause);
  /// Names the file, and the line unless it is 0.
  Error(std::string_view file, size_t line, const Message& cause);

  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

/// Options that make no sense. The commands exit with status 2 for it.
class UsageError : public Error {
 public:
  using Error::Error;
};

/// Unwinds a computation whose job was cancelled.
class Cancelled : public std::exception {};

/// What to tell a person about the exception that is being handled.
Message describeCurrentException();

}  // namespace logodds
