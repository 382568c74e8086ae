#include <QtTest>
#include <QtWidgets>

#include "core/matrix/matrix_index.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/ui/support/action_time.h"
#include "tests/ui/support/screenshot.h"

using namespace logodds;
using namespace logodds::test;

// Every view of the Compare page, with all 94 matrices of AAindex2 in the study.
int main(int argc, char** argv) {
  const QApplication application(argc, argv);
  const Path file = dataPath("matrices/other/aaindex2");
  if (!std::filesystem::exists(file)) return 0;
  Study study;
  for (const std::string& entry : withAllEntries({file})) study.matrices.push_back({loadMatrix(entry)});
  TestWindow window(study);
  const auto report = [&](const QString& what, const std::function<void()>& action) {
    reportAction("AAindex2: " + what.toStdString(), window, action);
    if (!qEnvironmentVariableIsEmpty("LOGODDS_SCREENSHOTS")) screenshot(window.window(), "aaindex2 " + what);
  };
  report("page", [&] { window.workspace.showPage("compare"); });
  report("Grantham's distances", [&] { choose(window.find<QComboBox>("firstMatrix"), "GRAR740104"); });
  auto& tabs = window.find<QTabWidget>("compareViews");
  for (int tab = 0; tab < tabs.count(); ++tab) {
    // The sheet is drawn at once, and one of its lines is filled in when a simulation ends.
    const bool isFacts = tabs.tabText(tab) == "Facts";
    report(isFacts ? "Facts, shown after the stall; gapped lambda" : tabs.tabText(tab),
           [&] { tabs.setCurrentIndex(tab); });
    for (const char* name :
         {"differenceForm", "whySubject", "scoreSeries", "manyForm", "panelPage", "mapBasis"}) {
      auto& box = window.find<QComboBox>(name);
      for (int entry = 1; box.isVisible() && entry < std::min(box.count(), 4); ++entry)
        report(box.itemText(entry), [&] { box.setCurrentIndex(entry); });
    }
    if (auto& letters = window.find<QSpinBox>("reducedLetters"); letters.isVisible())
      report("one more letter", [&] { letters.stepUp(); });
    if (auto& pam = window.find<QCheckBox>("showPAM"); pam.isVisible())
      report("hide PAM", [&] { pam.toggle(); });
  }
  onNextDialog(&QDialog::reject);
  report("library", [&] { click(window.find<QPushButton>("browseLibrary")); });
  return 0;
}
