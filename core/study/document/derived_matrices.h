#pragma once

#include "core/study/document/study.h"

namespace logodds {

/// The matrices of one method at these thresholds, each with its recipe, from one pass over the source. A
/// threshold that yields no matrix gets a note; if none does, that is an error.
std::vector<StudyMatrix> deriveRange(AlignmentSource source, Method method,
                                     const std::vector<int>& thresholds, Progress& progress);

/// Puts the name of a derived matrix into the language of its user.
void translateName(SubstitutionMatrix& matrix, const Message::Translator& translate);

}  // namespace logodds
