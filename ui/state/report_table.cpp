#include "ui/state/report_table.h"

#include <algorithm>

#include "ui/state/text.h"

namespace logodds {
namespace {

QVariant variantOf(const ReportTable::Cell& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return toQt(*text);
  if (const auto* words = std::get_if<Message>(&cell)) return toQt(*words);
  if (const auto* coded = std::get_if<ReportTable::Coded>(&cell)) return toQt(coded->words);
  if (const auto* count = std::get_if<int64_t>(&cell)) return qlonglong{*count};
  if (const auto* measure = std::get_if<double>(&cell)) return *measure;
  return {};
}

}  // namespace

Table tableOf(const ReportTable& table) {
  Table converted;
  for (const ReportTable::Column& column : table.columns)
    converted.columns.push_back({toQt(column.title), toQt(column.help), column.decimals, 'f'});
  for (const auto& row : table.rows)
    std::ranges::transform(row, std::back_inserter(converted.rows.emplace_back()), variantOf);
  return converted;
}

}  // namespace logodds
