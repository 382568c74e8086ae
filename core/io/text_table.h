#pragma once

#include <functional>

#include "core/io/line_reader.h"

namespace logodds {

/// Rows of a name and then a text, parted by a tab, a comma, a semicolon or a blank. The text is all the
/// further cells of the row.
void forEachNamedText(LineReader& reader,
                      const std::function<void(std::string_view name, std::string_view text)>& take);

}  // namespace logodds
