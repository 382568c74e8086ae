#include "app/cli/output.h"

#include <cstring>

#include "core/base/error.h"
#include "core/report/table_text.h"

namespace logodds {

Output::Output(const std::string& file) {
  if (!file.empty() && file != "-") file_.emplace(file);
}

void Output::write(std::string_view text) {
  if (file_)
    file_->write(text);
  else
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void Output::writeJson(const Fields& fields) {
  write(jsonText(fields));
}

void Output::writeRows(const Table& table, bool json) {
  write(json ? jsonText({{table.key, table}}) : tabbedText(table));
}

void Output::commit() {
  if (file_)
    file_->commit();
  else if (std::fflush(stdout) != 0 || std::ferror(stdout))
    throw Error("standard output", 0, Message::tr("cannot be written (%1)").with(std::strerror(errno)));
}

}  // namespace logodds
