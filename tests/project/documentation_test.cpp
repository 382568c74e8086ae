#include <QDir>
#include <QRegularExpression>
#include <QTest>

#include "tests/support/data.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;

namespace {

QString textOf(const QString& page) {
  return QString::fromStdString(readFile(sourcePath(page.toStdString())));
}

/// Runs a script with our programs on the PATH, in a folder that holds the example's files.
Outcome runAmongExampleFiles(const QString& script) {
  const Scratch folder;
  return run({"bash", "-ec",
              "PATH=$0:$PATH; logodds-cli example --files . >/dev/null; set -x\n" + script.toStdString(),
              programPath({})},
             folder.path());
}

}  // namespace

class DocumentationTest : public QObject {
  Q_OBJECT

  static void addPages() {
    QTest::addColumn<QString>("page");
    QTest::newRow("README.md") << "README.md";
    for (const QString& name : QDir(sourcePath("docs")).entryList({"*.md"}))
      QTest::newRow(qPrintable(name)) << "docs/" + name;
  }

 private slots:
  // An sh block can be run as it stands; a text block needs data that has to be downloaded.
  void commandExamplesWork_data() { addPages(); }
  void commandExamplesWork() {
    QFETCH(QString, page);
    QString script;
    const QRegularExpression block("^```sh\n(.*?)^```", QRegularExpression::MultilineOption |
                                                            QRegularExpression::DotMatchesEverythingOption);
    for (const auto& match : block.globalMatch(textOf(page))) script += match.captured(1);
    const Outcome outcome = runAmongExampleFiles(script);
    QVERIFY2(outcome.status == 0,
             outcome.err.substr(outcome.err.size() - std::min<size_t>(outcome.err.size(), 600)).c_str());
  }

  void linksLeadSomewhere_data() { addPages(); }
  void linksLeadSomewhere() {
    QFETCH(QString, page);
    for (const auto& match : QRegularExpression("\\]\\(([^):#]+)(#[^)]*)?\\)").globalMatch(textOf(page)))
      QVERIFY2(std::filesystem::exists(sourcePath(page.toStdString()).parent_path() /
                                       match.captured(1).toStdString()),
               qPrintable(match.captured(1)));
    QVERIFY2(page == "README.md" || textOf("README.md").contains(page), "The README does not list this page");
  }

  void bashCompletesCommandsOptionsAndValues() {
    const auto complete = [](const QString& words) {
      return runAmongExampleFiles("source <(logodds-cli completion); COMP_WORDS=(logodds-cli " + words +
                                  "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _logodds_cli x "
                                  "${COMP_WORDS[-1]}; echo ${COMPREPLY[*]}")
          .out;
    };
    QCOMPARE(complete("cov"), "coverage\n");
    QCOMPARE(complete("matrix in"), "info\n");
    QCOMPARE(complete("coverage library.fa --same"), "--same-fold\n");
    QCOMPARE(complete("coverage --same-fold i"), "ignore\n");
    QCOMPARE(complete("search a b --matrix VTML16"), "VTML160\n");
  }
};

QTEST_GUILESS_MAIN(DocumentationTest)
#include "documentation_test.moc"
