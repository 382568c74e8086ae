#include "core/teach/matrix_trial.h"

#include <cmath>

#include "core/formats/example.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"

namespace logodds {

Scoring usualScoring(const SubstitutionMatrix& matrix) {
  return {scoreTable(matrix), defaultGaps(matrix)};
}

std::vector<PairTrial> tryMatrices(const std::vector<SubstitutionMatrix>& matrices, const std::string& query,
                                   const std::string& subject, Progress& progress) {
  std::vector<PairTrial> trials;
  for (const SubstitutionMatrix& matrix : matrices) {
    const MatrixFacts facts = matrixFacts(matrix);
    PairTrial trial{.matrix = matrix.name,
                    .query = {"1", {}, query},
                    .subject = {"2", {}, subject},
                    .entropy = facts.entropy.value_or(std::nan("")),
                    .scoring = usualScoring(matrix)};
    trial.alignment = alignLetters(query, subject, trial.scoring, AlignmentMode::Local, progress);
    trial.rows = alignedPair(trial.alignment, query, subject);
    trial.bits = trial.alignment.score / facts.scale.value_or(std::nan(""));
    trials.push_back(std::move(trial));
  }
  std::ranges::stable_sort(trials, std::greater(),
                           [](const PairTrial& trial) { return std::fmax(trial.entropy, 0); });
  return trials;
}

std::array<std::string, 2> distantRelatives() {
  Progress progress;
  const Sequences library = readSequences(kExampleLibrary, progress);
  const std::string& query = library.front().residues;
  const Scoring close = usualScoring(loadMatrix("PAM30"));
  const Scoring far = usualScoring(loadMatrix("PAM250"));
  const auto merit = [&](const Sequence& subject) {
    const PairAlignment whole = alignLetters(query, subject.residues, far, AlignmentMode::Local, progress);
    const PairAlignment part = alignLetters(query, subject.residues, close, AlignmentMode::Local, progress);
    return 3 * part.steps.size() < whole.steps.size() ? whole.score : 0;
  };
  return {query, std::ranges::max(library, {}, merit).residues};
}

}  // namespace logodds
