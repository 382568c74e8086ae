#include "app/cli/row_output.h"

#include <nlohmann/json.hpp>

namespace logodds {

void writeRows(Output& output, const Json& rows, const char* key, bool json) {
  if (json) return output.writeJson({{key, rows}});
  const auto writeLine = [&](const Json& row, const auto& textOf) {
    std::string line;
    for (const auto& cell : row.items()) line += textOf(cell) + '\t';
    line.back() = '\n';
    output.write(line);
  };
  writeLine(rows.front(), [](const auto& cell) { return cell.key(); });
  for (const Json& row : rows)
    writeLine(row, [](const auto& cell) {
      const Json& value = cell.value();
      if (value.is_number_float()) return fmt::format("{:.4f}", value.get<double>());
      return value.is_string() ? value.get<std::string>() : value.dump();
    });
}

}  // namespace logodds
