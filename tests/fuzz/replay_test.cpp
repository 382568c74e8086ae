#include <QTest>

#include "core/io/folders.h"
#include "core/io/line_reader.h"
#include "tests/support/data.h"
#include "tests/support/fuzz_targets.h"

using namespace logodds;
using namespace logodds::test;

class ReplayTest : public QObject {
  Q_OBJECT

 private slots:
  /// Inputs named "refused-..." once broke a parser and must now get a message. The others must be read.
  void eachKeptInputIsReadOrRefused() {
    for (const auto& target : fuzzTargets()) {
      for (const Path& input : filesOf({sourcePath("tests/fuzz/inputs") / target.first})) {
        const std::string error = errorOf([&] { target.second(readFile(input)); });
        QVERIFY2(error.empty() != input.filename().string().starts_with("refused-"),
                 (input.string() + ": " + error).c_str());
      }
    }
  }
};

QTEST_GUILESS_MAIN(ReplayTest)
#include "replay_test.moc"
