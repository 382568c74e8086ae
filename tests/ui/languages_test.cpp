#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QThread>
#include <QTranslator>

#include <future>
#include <mutex>

#include "app/gui/pages.h"
#include "core/study/document/example_study.h"
#include "core/study/run/plan.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "tests/ui/support/text_faults.h"
#include "ui/plots/chart_plot.h"
#include "ui/shell/language.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Installed before the real translators, it is asked only for the text that they lack.
class MissedTexts : public QTranslator {
 public:
  MissedTexts() { QCoreApplication::installTranslator(this); }

  [[nodiscard]] bool isEmpty() const override { return false; }
  QString translate(const char* context, const char* source, const char* /*comment*/,
                    int /*n*/) const override {
    const std::scoped_lock lock(mutex_);
    const bool isQts = context[0] == 'Q' || QByteArrayView(context) == "CloseButton";
    if (!isQts) missed_ << QStringLiteral("%1: %2").arg(context, source);
    return {};
  }
  [[nodiscard]] QString list() const {
    const std::scoped_lock lock(mutex_);
    return missed_.values().join('\n');
  }

 private:
  mutable std::mutex mutex_;  // jobs translate too
  mutable QSet<QString> missed_;
};

/// The entries of a menu, and of those below it, whose accelerator an earlier entry has taken.
QStringList clashingEntries(const QWidget& menu) {
  QStringList clashes;
  QList<QKeySequence> taken;
  for (const QAction* action : menu.actions()) {
    const QKeySequence key = QKeySequence::mnemonic(action->text());
    if (!key.isEmpty() && taken.contains(key)) clashes << action->text();
    taken << key;
    if (action->menu()) clashes << clashingEntries(*action->menu());
  }
  return clashes;
}

/// Goes through the page's tabs, of which there is one row at most.
void visitTabs(TestWindow& window, const Page& page, const std::function<void()>& look) {
  // The Build page holds a page for each kind of recipe.
  for (const Page* inner : page.findChildren<Page*>())
    if (inner->isVisible()) return visitTabs(window, *inner, look);
  const QList<QTabBar*> bars = page.findChildren<QTabBar*>();
  QVERIFY2(bars.size() <= 1, qPrintable(page.objectName()));
  if (bars.isEmpty()) return look();
  for (int tab = 0; tab < bars[0]->count(); ++tab) {
    if (!bars[0]->isTabVisible(tab)) continue;
    bars[0]->setCurrentIndex(tab);
    window.settle();
    look();
  }
}

}  // namespace

class LanguagesTest : public QObject {
  Q_OBJECT

  static void addLanguages(const QStringList& codes) {
    QTest::addColumn<QString>("code");
    for (const QString& code : codes) QTest::newRow(qPrintable(code)) << code;
  }

 private slots:
  void cleanup() {
    applyLanguage("en");
    applyLargeType(false);
  }

  void acceleratorsAreUniqueInEachMenu_data() { addLanguages(languageCodes()); }
  void acceleratorsAreUniqueInEachMenu() {
    QFETCH(QString, code);
    applyLanguage(code);
    const TestWindow window;
    QCOMPARE(clashingEntries(*window.window().menuBar()).join('\n'), "");
  }

  void cutAndOverlappingTextIsNoticed() {
    QWidget window;
    window.resize(400, 400);
    const auto add = [&](QWidget* widget, const QRect& place) {
      widget->setParent(&window);
      widget->setGeometry(place);
    };
    add(new QLabel("Whole"), {0, 0, 100, 20});
    add(new QLabel("Beyond the edge"), {370, 0, 200, 20});
    add(new QLabel("Below"), {0, 30, 100, 20});
    add(new QLabel("Above"), {10, 33, 100, 20});
    add(plainLabel("More lines than there is room for"), {0, 60, 60, 20});
    auto* plot = new ChartPlot("plot", "Plot");
    plot->setData(
        {.y = {.title = "Title_of_one_word_that_is_far_longer_than_its_axis"}, .series = {{.y = {1, 2}}}});
    add(plot, {0, 100, 300, 130});
    window.show();
    QTest::qWait(20);
    const QString faults = textFaults(window).join('\n');
    for (const char* text : {"Beyond", "Above", "More lines", "Title_of"})
      QVERIFY2(faults.contains(text), text);
    QVERIFY(!faults.contains("Whole"));
  }

  void aJobsWordsFitWhateverTheirLength_data() { everyViewIsTranslatedAndWholeOnASmallScreen_data(); }
  void aJobsWordsFitWhateverTheirLength() {
    QFETCH(QString, code);
    QFETCH(bool, isPresenting);
    applyLanguage(code);
    TestWindow window;
    window.showPage("data");
    if (isPresenting) window.trigger("presentationMode");
    const QString words = QString("A matrix with a long name ").repeated(9);
    window.workspace.jobs.run(
        &window.workspace, words, Lane::Long,
        [words](Progress& progress) {
          progress.begin(Message::literal(words.toStdString()), 1);
          for (;; QThread::msleep(5)) progress.check();
        },
        [] {});
    QTRY_COMPARE(child<QLabel>(child<QWidget>(window.window(), "currentJob"), "jobStatus").text(), words);
    QCOMPARE(textFaults(window.window()).join('\n'), "");
    window.workspace.notes.add(words);  // which takes room from the job
    QCOMPARE(textFaults(window.window()).join('\n'), "");
    window.workspace.jobs.cancelWork();
  }

  void jobsAndTheWindowCanTranslateAtOnce() {
    applyLanguage("de");
    const auto countMisses = [] {
      int misses = 0;
      for (int round = 0; round < 50'000; ++round)
        misses += QCoreApplication::translate("logodds::ItemSummaries", "Derived here") != "Hier abgeleitet";
      return misses;
    };
    auto inAJob = std::async(std::launch::async, countMisses);
    const int inTheWindow = countMisses();
    QCOMPARE(inTheWindow + inAJob.get(), 0);
  }

  void everyViewIsTranslatedAndWholeOnASmallScreen_data() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<bool>("isPresenting");
    for (const QString& code : languageCodes()) {
      QTest::newRow(qPrintable(code)) << code << false;
      QTest::newRow(qPrintable(code + "-presenting")) << code << true;
    }
  }
  void everyViewIsTranslatedAndWholeOnASmallScreen() {
    QFETCH(QString, code);
    QFETCH(bool, isPresenting);
    const MissedTexts missed;
    applyLanguage(code);
    TestWindow window(exampleStudy(translated));
    if (isPresenting) window.trigger("presentationMode");
    Progress progress;
    runStudy(window.study(), window.workspace.document.results(), progress);
    QStringList faults;
    for (const PageInfo& info : windowPages()) {
      int views = 0;
      const auto look = [&] {
        const QString name =
            QStringLiteral("%1-%2-%3").arg(QTest::currentDataTag(), info.id).arg(++views, 2, 10, QChar('0'));
        screenshot(window.window(), name);
        QCOMPARE(window.window().size(), QSize(1366, 768));
        for (const QString& fault : textFaults(window.window())) faults << name + ": " + fault;
      };
      const Page& page = window.showPage(info.id);
      visitTabs(window, page, look);
      const auto kinds = [&] { return &window.find<QComboBox>("recipeKind"); };
      for (int kind = 1; page.objectName() == "build" && kind < kinds()->count(); ++kind) {
        choose(*kinds(), kinds()->itemText(kind));
        window.settle();
        visitTabs(window, page, look);
      }
      if (page.objectName() != "learn") continue;
      for (auto& next = child<QPushButton>(page, "next"); next.isEnabled(); look()) {
        click(next);
        window.settle();
      }
    }
    for (const QString& fault : faults) qWarning().noquote() << fault;
    QVERIFY(faults.isEmpty());
    QVERIFY2(code == "en" || missed.list().isEmpty(), qPrintable(missed.list()));
    QCOMPARE(window.errors(), "");
  }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
