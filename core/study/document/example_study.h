#pragma once

#include "core/study/document/study.h"

namespace logodds {

/// Matrices derived from the built-in families, benchmarked beside standard ones on other families. Its
/// names are in English unless a translator is given.
Study exampleStudy(const Message::Translator& translate = {});

/// Writes the example's files, and its study, which it names. It replaces no file that differs.
Path writeExample(const Path& folder);

}  // namespace logodds
