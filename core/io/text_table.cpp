#include "core/io/text_table.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/limits.h"
#include "core/io/table_reader.h"

namespace logodds {

void forEachNamedText(LineReader& reader,
                      const std::function<void(std::string_view name, std::string_view text)>& take) {
  TableReader table(reader);
  const std::vector<Sheet> sheets = table.sheets();
  // Prose has separators of its own, so the table's is the one that cuts off a bare name.
  const Sheet& sheet = *std::find_if(sheets.begin(), sheets.end() - 1, [](const Sheet& one) {
    const auto isNamed = [](const TableRow& row) {
      return row.cells.size() > 1 && row.cells[0].find_first_of(" ,;") == std::string::npos;
    };
    return one.separator == '\t' ||
           2 * std::ranges::count_if(one.rows, isNamed) > std::ptrdiff_t(one.partedRows);
  });
  table.start(sheet.separator, 0, kLongestLine);
  while (const Cells* cells = table.next())
    if (!cells->empty() && !cells->front().empty())
      take(cells->front(), fmt::to_string(fmt::join(cells->begin() + 1, cells->end(), " ")));
}

}  // namespace logodds
