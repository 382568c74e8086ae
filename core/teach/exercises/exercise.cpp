#include "core/teach/exercises/exercise.h"

#include <algorithm>

#include "core/base/random.h"

namespace logodds {

ExerciseTable::ExerciseTable(Message title, std::vector<std::string> rows, std::vector<std::string> columns)
    : title(std::move(title)),
      rows(std::move(rows)),
      columns(std::move(columns)),
      given(this->rows.size() * this->columns.size()) {}

bool Exercise::hasBlanks() const {
  return std::ranges::any_of(tables, [](const ExerciseTable& table) { return !table.blanks.empty(); });
}

const std::vector<ExerciseKind>& exerciseKinds() {
  static const std::vector<ExerciseKind> kAll{{Message::tr("Scoring an alignment"), scoringExercise},
                                              {Message::tr("A dot plot"), dotExercise},
                                              {Message::tr("A global alignment"), globalExercise},
                                              {Message::tr("A matrix and affine gaps"), affineExercise},
                                              {Message::tr("From a block to a score"), blockExercise},
                                              {Message::tr("From a tree to PAM1"), pamExercise},
                                              {Message::tr("Scores and entropy"), entropyExercise},
                                              {Message::tr("An E-value and a bit score"), evalueExercise},
                                              {Message::tr("Choosing scores"), choiceExercise}};
  return kAll;
}

std::vector<std::string> labelsOfLetters(std::string_view letters, size_t margins) {
  std::vector<std::string> labels(margins + letters.size());
  for (size_t place = 0; place < letters.size(); ++place) labels[margins + place] = letters[place];
  return labels;
}

std::string randomLetters(std::string_view alphabet, size_t length, Random& random) {
  std::string letters(length, ' ');
  for (char& letter : letters) letter = alphabet[random.below(alphabet.size())];
  return letters;
}

std::string withChanges(std::string letters, std::string_view alphabet, int changes, Random& random) {
  for (int change = 0; change < changes; ++change) {
    const size_t place = random.below(letters.size());
    letters[place] = alphabet[random.below(alphabet.size())];
  }
  return letters;
}

}  // namespace logodds
