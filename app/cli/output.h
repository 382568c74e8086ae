#pragma once

#include <fmt/format.h>
#include <nlohmann/json_fwd.hpp>
#include <optional>

#include "core/io/files.h"

namespace logodds {

using Json = nlohmann::ordered_json;

/// Standard output, or the file of -o, which appears only if the command succeeds.
class Output {
 public:
  explicit Output(const std::string& file);

  void write(std::string_view text);
  void writeJson(const Json& value);
  template <class... Values>
  void print(fmt::format_string<Values...> pattern, Values&&... values) {
    write(fmt::format(pattern, std::forward<Values>(values)...));
  }
  void commit();

 private:
  std::optional<AtomicFile> file_;
};

}  // namespace logodds
