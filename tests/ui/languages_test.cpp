#include <QMenuBar>
#include <QPushButton>
#include <QTabBar>
#include <QTest>
#include <QTranslator>

#include <mutex>

#include "core/study/example_study.h"
#include "core/study/plan.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/shell/language.h"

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

/// Goes through every tab in view below `part`, and through the tabs that those bring up.
void visitTabs(TestWindow& window, const QWidget& part, const std::function<void()>& look,
               QList<QTabBar*> outer = {}) {
  const QList<QTabBar*> bars = part.findChildren<QTabBar*>();
  const auto bar =
      std::ranges::find_if(bars, [&](QTabBar* one) { return one->isVisible() && !outer.contains(one); });
  if (bar == bars.end()) return look();
  outer << *bar;
  for (int tab = 0; tab < (*bar)->count(); ++tab) {
    if (!(*bar)->isTabVisible(tab)) continue;
    (*bar)->setCurrentIndex(tab);
    window.settle();
    visitTabs(window, part, look, outer);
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
  void cleanup() { applyLanguage("en"); }

  void acceleratorsAreUniqueInEachMenu_data() { addLanguages(languageCodes()); }
  void acceleratorsAreUniqueInEachMenu() {
    QFETCH(QString, code);
    applyLanguage(code);
    const TestWindow window;
    QCOMPARE(clashingEntries(*window.window().menuBar()).join('\n'), "");
  }

  void everyPageIsTranslatedAndFitsASmallScreen_data() { addLanguages(languageCodes().sliced(1)); }
  void everyPageIsTranslatedAndFitsASmallScreen() {
    QFETCH(QString, code);
    const MissedTexts missed;
    applyLanguage(code);
    TestWindow window(exampleStudy());
    Progress progress;
    runStudy(window.study(), window.workspace.document.results(), progress);
    QStringList tooLarge;
    for (const PageInfo& info : pages()) {
      int views = 0;
      const auto look = [&] {
        const QString name = QStringLiteral("%1-%2-%3").arg(code, info.id).arg(++views, 2, 10, QChar('0'));
        screenshot(window.window(), name);
        const QSize least = window.window().minimumSizeHint();
        if (least.width() > 1366 || least.height() > 768)
          tooLarge << QStringLiteral("%1 needs %2 by %3").arg(name).arg(least.width()).arg(least.height());
      };
      const Page& page = window.showPage(info.id);
      visitTabs(window, page, look);
      if (page.objectName() != "learn") continue;
      for (auto& next = child<QPushButton>(page, "next"); next.isEnabled(); look()) {
        click(next);
        window.settle();
      }
    }
    QVERIFY2(tooLarge.isEmpty(), qPrintable(tooLarge.join('\n')));
    QVERIFY2(missed.list().isEmpty(), qPrintable(missed.list()));
    QCOMPARE(window.errors(), "");
  }
};

QTEST_MAIN(LanguagesTest)
#include "languages_test.moc"
