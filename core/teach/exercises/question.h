#pragma once

#include "core/teach/fraction.h"
#include "core/teach/writing.h"

namespace logodds {

enum class AnswerForm {
  Whole,
  Exact,  ///< a fraction, or three significant digits
  TwoDecimals,
  TwoFigures,  ///< significant digits
  Score        ///< two decimals, or rounded to a whole number
};

/// What a usual mistake gives.
struct Slip {
  double value = 0;
  Message hint;
};

struct Question {
  Message text;
  AnswerForm form = AnswerForm::Whole;
  double value = 0;
  Working working;
  std::vector<Slip> slips;
  Fraction fraction;  ///< the value, if the form is Exact

  static Question exact(Message text, Fraction answer, Working working, std::vector<Slip> slips = {});

  /// The text, with the form that it wants.
  [[nodiscard]] Message inFull() const;
  [[nodiscard]] Message answer() const;
  /// The same in each form that is right: "1/8 or 0.125".
  [[nodiscard]] Message key() const;
  /// One unit of the last digit that is asked for, so that it may have been rounded either way.
  [[nodiscard]] double tolerance() const;
};

enum class Marking { Unanswered, Unreadable, Wrong, Right };

struct Mark {
  Marking marking = Marking::Unanswered;
  Message remark;  ///< for a wrong answer, a hint if its slip is known
};

/// Reads 7/3, 2 1/3, 2,33, −4, 25%, 3e-5 and 3 × 10⁻⁵, each with or without a unit after it.
Mark markAnswer(const Question& question, std::string_view answer);

}  // namespace logodds
