#pragma once

#include <fmt/format.h>
#include <optional>

#include "core/io/files.h"
#include "core/report/table.h"

namespace logodds {

/// Standard output, or the file of -o, which appears only if the command succeeds.
class Output {
 public:
  explicit Output(const std::string& file);

  void write(std::string_view text);
  void writeJson(const Fields& fields);
  /// With a line of keys and tabs, or as a JSON list under the table's key.
  void writeRows(const Table& table, bool json);
  template <class... Values>
  void print(fmt::format_string<Values...> pattern, Values&&... values) {
    write(fmt::format(pattern, std::forward<Values>(values)...));
  }
  void commit();

 private:
  std::optional<AtomicFile> file_;
};

}  // namespace logodds
