#include "core/formats/text_table.h"

#include <algorithm>

#include "core/formats/text.h"

namespace logodds {

void forEachNamedText(LineReader& reader,
                      const std::function<void(std::string_view name, std::string_view text)>& take) {
  for (std::string_view line; reader.nextFilled(line);) {
    line = trimmed(line);
    const bool quotedName = line.starts_with('"');
    if (quotedName) line.remove_prefix(1);
    // Before a tab, a name may hold commas.
    const size_t stop = line.find_first_of("\t\" ");
    const bool endsAtStop = stop != std::string_view::npos && line[stop] == '\t' && !quotedName;
    const size_t end =
        endsAtStop ? stop : std::min(line.size(), line.find_first_of(quotedName ? "\"" : ",; "));
    const std::string name(trimmed(line.substr(0, end)));
    std::string text(trimmed(line.substr(std::min(line.size(), end + 1 + quotedName))));
    const size_t firstLine = reader.lineNumber();
    for (bool open = text.starts_with('"') && std::ranges::count(text, '"') % 2 == 1; open;) {
      if (!reader.next(line))
        reader.failAt(firstLine, Message::tr("the quote that opens here is never closed"));
      (text += ' ') += line;
      open = std::ranges::count(line, '"') % 2 == 0;
    }
    if (!name.empty()) take(name, text);
  }
}

}  // namespace logodds
