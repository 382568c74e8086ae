#include <QTest>

#include <cmath>
#include <fmt/format.h>
#include <set>

#include "core/teach/exercises/class_set.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::string allTextOf(const Exercise& exercise) {
  std::string text = exercise.task.text();
  for (const ExerciseTable& table : exercise.tables)
    for (const Message& cell : table.given) text += cell.text();
  if (exercise.tree)
    for (const Ancestry::Node& node : exercise.tree->nodes) text += node.letters;
  return text;
}

std::string remarkOn(const Question& question, std::string_view answer) {
  return markAnswer(question, answer).remark.text();
}

}  // namespace

class ExercisesTest : public QObject {
  Q_OBJECT

 private slots:
  void exercisesDifferBySeedAndAcceptTheirOwnKeys() {
    for (const ExerciseKind& kind : exerciseKinds()) {
      std::set<std::string> seen;
      for (uint64_t seed = 1; seed <= 60; ++seed) {
        const Exercise exercise = kind.make(seed);
        seen.insert(allTextOf(exercise));
        QVERIFY(exercise.questions.size() <= 6 && exercise.tables.size() + exercise.tree.has_value() <= 3);
        std::vector<Question> questions = exercise.questions;
        for (const ExerciseTable& table : exercise.tables)
          for (const auto& [place, blank] : table.blanks) questions.push_back(blank);
        for (const Question& question : questions) {
          const std::string key = question.answer().text();
          QVERIFY2(markAnswer(question, key).marking == Marking::Right, key.c_str());
          QCOMPARE(markAnswer(question, fmt::format("{:.6g}", question.value)).marking, Marking::Right);
          QCOMPARE(markAnswer(question, fmt::format("{}", question.value + 1.5 * question.tolerance() + 1e-7))
                       .marking,
                   Marking::Wrong);
          QVERIFY(!question.working.empty() && question.inFull().text().ends_with(')'));
        }
      }
      QCOMPARE_GE(std::ssize(seen), 25);
      QCOMPARE(allTextOf(kind.make(7)), allTextOf(kind.make(7)));
    }
  }

  void aScoreIsRightRoundedOrNot() {
    const Question question = blockExercise(1).questions.at(5);
    VERIFY_CONTAINS(question.inFull().text(), "or rounded to a whole number");
    for (const char* answer : {"−0.340", "-0,34", "0", "-0", "-0.34 half-bits"})
      QCOMPARE(remarkOn(question, answer), "Right.");
    VERIFY_CONTAINS(remarkOn(question, "-0.17"), "Those are bits");
    VERIFY_CONTAINS(remarkOn(question, "-0.3"), "more digits");
    VERIFY_CONTAINS(remarkOn(question, "0.34"), "sign");
  }

  void answersAreReadInEveryUsualForm() {
    const auto expect = [](const Question& question, Marking marking,
                           std::initializer_list<const char*> answers) {
      for (const char* answer : answers) QVERIFY2(markAnswer(question, answer).marking == marking, answer);
    };
    const Question thirds = Question::exact({}, {-7, 3}, {});
    expect(thirds, Marking::Right,
           {"-7/3", " −14 / 6", "–2,33", "-2.3333", "-2 1/3", "−2⅓", "= -2.33 bits", "-2,33比特", "-233%"});
    expect(thirds, Marking::Wrong, {"7/3", "-2.3", "-233/100", "-21/3"});
    expect(thirds, Marking::Unreadable,
           {"x", "1/0", "1/", "nan", "1/2/3", "1 or 2", "1+1", "1.2.3", "-", "1e999", "2^3"});
    expect(thirds, Marking::Unanswered, {"", " "});
    const Question quarter = Question::exact({}, {1, 4}, {});
    expect(quarter, Marking::Right,
           {"25%", "25\u00A0%", "25,0 %", "1/4", "¼", ".25", "0,25", "+0.250", "2/8", "25％"});
    VERIFY_CONTAINS(remarkOn(quarter, "25"), "percent sign");
    VERIFY_CONTAINS(remarkOn(quarter, "4"), "upside down");
    const Question small{.form = AnswerForm::TwoFigures, .value = 1.04e-12};
    expect(small, Marking::Right, {"1e-12", "1,0E-12", "1.0 × 10⁻¹²", "1.1x10^-12", "1*10^(−12)", "10^-12"});
    expect(small, Marking::Wrong, {"0", "1.2e-12", "1e12"});
    expect({.value = 12}, Marking::Right, {"12", "12.", "12,0", "12 dots"});
    QCOMPARE(markAnswer(quarter, std::string(100'000, '1')).marking, Marking::Unreadable);
  }

  // Each slip is made here as a student would make it.
  void theUsualSlipsGetTheirHints() {
    const Exercise entropy = entropyExercise(1);
    const double identity = std::exp2(entropy.questions[0].value) / 4;
    VERIFY_CONTAINS(entropy.task.text(), fmt::format("{:.0f}% identical", 100 * identity));
    VERIFY_CONTAINS(remarkOn(entropy.questions[0], fmt::format("{:.2f}", std::log(4 * identity))), "base 2");
    VERIFY_CONTAINS(remarkOn(entropy.questions[1], fmt::format("{:.2f}", std::log2(4 * (1 - identity)))),
                    "3/4 do not");
    VERIFY_CONTAINS(remarkOn(globalExercise(1).tables[0].blanks.at(2), "0"), "pays for the gaps");
    const Exercise block = blockExercise(1);
    VERIFY_CONTAINS(remarkOn(block.questions[3], std::to_string(6 * block.tables[0].columns.size())),
                    "without clustering");
  }

  void aPassphraseGivesOtherSheets() {
    QCOMPARE(seedOfSheet(7, " "), 7);
    QCOMPARE(seedOfSheet(7, " tiger "), seedOfSheet(7, "tiger"));
    const std::set seeds{seedOfSheet(7, "tiger"), seedOfSheet(8, "tiger"), seedOfSheet(7, "Tiger"),
                         seedOfSheet(1, "1a"), seedOfSheet(11, "a")};
    QVERIFY(seeds.size() == 5 && *seeds.begin() > ClassSet::kLastNumber);
    const Table table = markingTable({.first = 7, .count = 2, .passphrase = "tiger", .exercises = {8, 8}});
    QCOMPARE(table.rows.size(), 10);
    QCOMPARE(table.text(5, 0) + " " + table.text(5, 1), "8 8a");
    QCOMPARE(table.rows[5][2].number(), evalueExercise(seedOfSheet(8, "tiger")).questions[0].value);
  }
};

QTEST_GUILESS_MAIN(ExercisesTest)
#include "exercises_test.moc"
