#include "core/base/error.h"

namespace logodds {

Error::Error(Message cause) : std::runtime_error(cause.text()), message_(std::move(cause)) {}

Error::Error(std::string_view file, size_t line, const Message& cause)
    : Error(line == 0 ? Message::tr("%1: %2").with(file, cause)
                      : Message::tr("%1, line %2: %3").with(file, line, cause)) {}

Message describeCurrentException() {
  try {
    throw;
  } catch (const Error& error) {
    return error.message();
  } catch (const Cancelled&) {
    return Message::tr("Cancelled");
  } catch (const std::bad_alloc&) {
    return Message::tr("There is not enough memory");
  } catch (const std::exception& error) {
    return Message::literal(error.what());
  }
}

}  // namespace logodds
