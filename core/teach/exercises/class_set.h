#pragma once

#include "core/report/table.h"
#include "core/teach/exercises/exercise.h"

namespace logodds {

/// Numbered sheets of the same exercises with different data.
struct ClassSet {
  static constexpr int kMostSheets = 1000;
  static constexpr int kLastNumber = 999'999;

  int first = 1;
  int count = 1;
  std::string passphrase;
  std::vector<int> exercises;  ///< their numbers from 1; all if empty

  /// Throws a UsageError.
  void validate() const;
  [[nodiscard]] std::vector<int> chosenExercises() const;
};

/// Without a passphrase it is the sheet's number. Blanks around a passphrase do not count.
uint64_t seedOfSheet(int number, std::string_view passphrase);

/// A row for each question of each sheet.
Table markingTable(const ClassSet& set);
/// "5b"
std::string questionLabel(int exercise, size_t question);

}  // namespace logodds
