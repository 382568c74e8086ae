#include "app/cli/alphabet_argument.h"

#include "core/base/error.h"
#include "core/matrix/matrix_library.h"

namespace logodds {

Argument AlphabetArgument::argument() {
  return {.name = "--alphabet",
          .target = &definition_,
          .help =
              "protein, dna, rna, 3di, or your own letters such as HEC or H=helix,E=strand,C=coil (default: "
              "recognised)",
          .placeholder = "NAME"};
}

std::optional<Alphabet> AlphabetArgument::stated() const {
  return definition_.empty() ? std::nullopt : std::optional(Alphabet::named(definition_));
}

AlphabetChoice AlphabetArgument::choiceFor(const SubstitutionMatrix& matrix) const {
  return matrix.alphabet.isProtein() ? choice() : choice(matrix.alphabet);
}

SubstitutionMatrix AlphabetArgument::suited(SubstitutionMatrix loaded, const std::string& given,
                                            Alphabet ofSequences) const {
  if (given.empty()) return loadMatrix(usualMatrixName(ofSequences), {ofSequences});
  std::error_code ignored;
  if (!loaded.alphabet.goesWith(ofSequences) &&
      !std::filesystem::is_other(given, ignored))  // a pipe is read once
    loaded = loadMatrix(given, choice(ofSequences));
  requireSameAlphabet(loaded.alphabet, Message::literal(loaded.name), ofSequences,
                      Message::tr("the sequences"));
  return loaded;
}

std::vector<SubstitutionMatrix> AlphabetArgument::loadAlike(const std::vector<std::string>& given,
                                                            Progress& progress) const {
  std::vector<SubstitutionMatrix> matrices;
  for (const std::string& name : given) {
    matrices.push_back(
        loadMatrix(name, progress, matrices.empty() ? choice() : choice(matrices[0].alphabet)));
    requireSameAlphabet(matrices[0].alphabet, Message::literal(matrices[0].name), matrices.back().alphabet,
                        Message::literal(matrices.back().name));
  }
  return matrices;
}

}  // namespace logodds
