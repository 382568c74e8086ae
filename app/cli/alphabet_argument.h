#pragma once

#include "app/cli/arguments.h"
#include "core/base/progress.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// --alphabet, for every command that reads sequences or matrices.
class AlphabetArgument {
 public:
  Argument argument();

  [[nodiscard]] std::optional<Alphabet> stated() const;
  [[nodiscard]] AlphabetChoice choice(std::optional<Alphabet> expected = {}) const {
    return {stated(), expected};
  }
  /// For sequences that are to be scored with this matrix.
  [[nodiscard]] AlphabetChoice choiceFor(const SubstitutionMatrix& matrix) const;

  /// The matrix that was loaded from `given` before the sequences were read, for use with them. One that
  /// names no alphabet takes theirs; one of another alphabet is an Error. An empty `given` means the
  /// alphabet's usual matrix.
  [[nodiscard]] SubstitutionMatrix suited(SubstitutionMatrix loaded, const std::string& given,
                                          Alphabet ofSequences) const;
  /// Matrices to be compared. The others take the first's alphabet if they name none, and must have it.
  [[nodiscard]] std::vector<SubstitutionMatrix> loadAlike(const std::vector<std::string>& given,
                                                          Progress& progress) const;

 private:
  std::string definition_;
};

}  // namespace logodds
