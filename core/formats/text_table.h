#pragma once

#include <functional>

#include "core/formats/line_reader.h"

namespace logodds {

/// Rows of a name and then a text, parted by a tab, a comma, a semicolon or a blank. The text is the whole
/// rest of the row, with any quotes left in; a quoted one may run over several lines.
void forEachNamedText(LineReader& reader,
                      const std::function<void(std::string_view name, std::string_view text)>& take);

}  // namespace logodds
