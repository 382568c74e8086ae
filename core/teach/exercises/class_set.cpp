#include "core/teach/exercises/class_set.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/io/files.h"
#include "core/io/text.h"

namespace logodds {

void ClassSet::validate() const {
  if (count < 1 || count > kMostSheets)
    throw UsageError(Message::tr("A class set has 1 to %1 sheets").with(kMostSheets));
  if (first < 1 || first > kLastNumber - count + 1)
    throw UsageError(Message::tr("The sheets' numbers must lie between 1 and %1").with(kLastNumber));
  for (const int number : exercises)
    if (number < 1 || number > std::ssize(exerciseKinds()))
      throw UsageError(Message::tr("The exercises have the numbers 1 to %1").with(exerciseKinds().size()));
}

std::vector<int> ClassSet::chosenExercises() const {
  std::vector<int> chosen;
  for (int number = 1; number <= std::ssize(exerciseKinds()); ++number)
    if (exercises.empty() || std::ranges::count(exercises, number) > 0) chosen.push_back(number);
  return chosen;
}

uint64_t seedOfSheet(int number, std::string_view passphrase) {
  if (trimmed(passphrase).empty()) return number;
  return std::stoull(checksumOfBytes(fmt::format("{} {}", number, trimmed(passphrase))).substr(0, 16),
                     nullptr, 16);
}

std::string questionLabel(int exercise, size_t question) {
  return fmt::format("{}{}", exercise, static_cast<char>('a' + question));
}

Table markingTable(const ClassSet& set) {
  Table table{.columns = {{Message::tr("Sheet")},
                          {Message::tr("Question")},
                          {Message::tr("Answer")},
                          {Message::tr("Tolerance")},
                          {Message::tr("In the key")},
                          {Message::tr("Text")}}};
  for (int sheet = set.first; sheet < set.first + set.count; ++sheet) {
    for (const int number : set.chosenExercises()) {
      const Exercise exercise = exerciseKinds()[number - 1].make(seedOfSheet(sheet, set.passphrase));
      for (size_t index = 0; index < exercise.questions.size(); ++index) {
        const Question& question = exercise.questions[index];
        table.rows.push_back({sheet, questionLabel(number, index), question.value, question.tolerance(),
                              question.key(), question.inFull()});
      }
    }
  }
  return table;
}

}  // namespace logodds
