#include <QTest>

#include <csignal>
#include <future>
#include <sys/resource.h>

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/base/integer_range.h"
#include "core/base/jobs.h"
#include "core/base/parallel.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;
using namespace std::chrono_literals;

class BaseTest : public QObject {
  Q_OBJECT

 private slots:
  void messagesTranslatePatternsButNotUsersText() {
    const Error error("50%2.fa", 7, Message::tr("row %1 has %2 columns").with("%1", 3));
    QCOMPARE(error.what(), "50%2.fa, line 7: row %1 has 3 columns");
    const auto bracket = [](const std::string& pattern) { return "[" + pattern + "]"; };
    QCOMPARE(error.message().text(bracket), "[50%2.fa, line 7: [row %1 has 3 columns]]");
  }

  void countsAreGroupedInThousands() {
    QCOMPARE(countMessage(999).text(), "999");
    QCOMPARE(countMessage(1'002'030).text(), "1,002,030");
    QCOMPARE(countMessage(20'000).text([](const std::string&) { return "%1.%2"; }), "20.000");
  }

  void rangesOfNumbers() {
    QCOMPARE(parseIntegerRange("13..15, 9,14", "--open"), (std::vector{9, 13, 14, 15}));
    for (const char* text : {"", "5..", "7..5", "1.5", "-1", "5-20", "3,,4", "0..99999999999"})
      VERIFY_CONTAINS(errorOf([&] { parseIntegerRange(text, "--open"); }), "--open takes whole numbers");
  }

  void aStepFillsItsShareOfTheWhole() {
    Progress whole;
    whole.begin({}, 4);
    {
      Progress step(whole, 2);
      step.begin({}, 10);
      step.advance(5);
      QCOMPARE(whole.fraction(), 0.25);
      whole.cancel();
      QVERIFY_THROWS_EXCEPTION(Cancelled, step.check());
    }
    QCOMPARE(whole.fraction(), 0.5);
  }

  void aParallelLoopThrowsItsFirstError() {
    Progress progress;
    const auto failFrom40 = [](size_t index) {
      if (index >= 40) throw Error(Message::tr("at %1").with(index));
    };
    QCOMPARE(errorOf([&] { parallelFor(100, progress, failFrom40); }), "at 40");
  }

  void aFailedWriteLeavesTheOldFile() {
    const Scratch scratch;
    const Path file = scratch.write("matrix", "old");
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{1000, usual.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tight);
    const std::string error = errorOf([&] { writeFile(file, std::string(2000, 'x')); });
    setrlimit(RLIMIT_FSIZE, &usual);
    VERIFY_CONTAINS(error, "matrix: cannot be written");
    QCOMPARE(readFile(file), "old");
    QCOMPARE(std::ranges::distance(std::filesystem::directory_iterator(scratch.path())), 1);
  }

  void longJobsQueueAndInteractiveOnesPass() {
    JobPool pool;
    std::promise<void> started;
    std::string order;
    const auto endless = pool.submit({}, Lane::Long, [&](Progress& progress) {
      started.set_value();
      for (;; std::this_thread::sleep_for(1ms)) progress.check();
    });
    started.get_future().wait();
    const auto first = pool.submit({}, Lane::Long, [&](Progress&) { order += 'a'; });
    const auto second = pool.submit({}, Lane::Long, [&](Progress&) { order += 'b'; });
    const auto dropped = pool.submit({}, Lane::Long, [&](Progress&) { order += 'c'; });
    QVERIFY(pool.submit({}, Lane::Interactive, [&](Progress&) { order += 'i'; })->waitFor(60s));
    pool.move(second, 0);
    pool.cancel(dropped);
    pool.setPaused(endless, true);
    pool.cancel(endless);
    QVERIFY(first->waitFor(60s));
    QCOMPARE(order, "iba");
    QCOMPARE(endless->state(), Job::State::Cancelled);
    QCOMPARE(dropped->state(), Job::State::Cancelled);
  }
};

QTEST_GUILESS_MAIN(BaseTest)
#include "base_test.moc"
