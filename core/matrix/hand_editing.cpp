#include "core/matrix/hand_editing.h"

#include "core/matrix/matrix_facts.h"

namespace logodds {
namespace {

constexpr const char* kEditedMark = ", edited by hand";

}  // namespace

SubstitutionMatrix copyForEditing(const SubstitutionMatrix& matrix) {
  const bool isCopy = isEditedByHand(matrix);
  return {.name = isCopy ? matrix.name : matrix.name + " edited",
          .alphabet = matrix.alphabet,
          .letters = matrix.letters,
          .scores = matrix.scores,
          .scale = knownScale(matrix),
          .source = isCopy ? matrix.source : matrix.name + kEditedMark};
}

bool isEditedByHand(const SubstitutionMatrix& matrix) {
  return matrix.source.ends_with(kEditedMark);
}

}  // namespace logodds
