#pragma once

#include "core/teach/working.h"

namespace logodds {

struct Question {
  Message text;
  std::string answer;  ///< as the key gives it
  double value = 0;
  double tolerance = 0;  ///< 0 where the answer is a whole number
  Working working;
};

struct BlockExercise {
  WorkedBlock block;
  Message task;
  std::vector<Question> questions;
};

struct PairExercise {
  WorkedAlignment local;
  WorkedAlignment global;
  Message task;
  std::vector<Question> questions;
};

/// Each is the same for a seed on every machine, and small enough for pencil and paper.
BlockExercise blockExercise(uint64_t seed);
PairExercise pairExercise(uint64_t seed);

enum class Marking { Unanswered, Unreadable, Wrong, Right };

/// An answer is a fraction such as 7/3, or a number with a decimal point or comma.
Marking markAnswer(const Question& question, std::string_view answer);

}  // namespace logodds
