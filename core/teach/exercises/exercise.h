#pragma once

#include <map>
#include <optional>

#include "core/teach/ancestry.h"
#include "core/teach/exercises/question.h"
#include "core/teach/worked_alignment.h"

namespace logodds {

class Random;

/// A table that is given, or is to be filled in.
struct ExerciseTable {
  ExerciseTable(Message title, std::vector<std::string> rows, std::vector<std::string> columns);

  [[nodiscard]] size_t placeOf(size_t row, size_t column) const { return row * columns.size() + column; }

  Message title;
  std::vector<std::string> rows;
  std::vector<std::string> columns;
  std::vector<Message> given;                ///< by place; empty where there is no cell, or a blank
  std::map<size_t, Question> blanks;         ///< by place
  std::optional<WorkedAlignment> alignment;  ///< whose arrows and path the key shows
};

struct Exercise {
  [[nodiscard]] bool hasBlanks() const;

  Message task;
  std::optional<Ancestry> tree;
  std::vector<ExerciseTable> tables;
  std::vector<Question> questions;
};

struct ExerciseKind {
  Message title;
  /// The same for a seed on every machine, and small enough for pencil and paper.
  Exercise (*make)(uint64_t seed);
};

/// In the order of the lessons.
const std::vector<ExerciseKind>& exerciseKinds();

Exercise scoringExercise(uint64_t seed);
Exercise dotExercise(uint64_t seed);
Exercise globalExercise(uint64_t seed);
Exercise affineExercise(uint64_t seed);
Exercise blockExercise(uint64_t seed);
Exercise pamExercise(uint64_t seed);
Exercise entropyExercise(uint64_t seed);
Exercise evalueExercise(uint64_t seed);
Exercise choiceExercise(uint64_t seed);

/// One label for each letter, after so many empty ones.
std::vector<std::string> labelsOfLetters(std::string_view letters, size_t margins = 0);
std::string randomLetters(std::string_view alphabet, size_t length, Random& random);
/// A change may draw the letter that was there.
std::string withChanges(std::string letters, std::string_view alphabet, int changes, Random& random);

}  // namespace logodds
