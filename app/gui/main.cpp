#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>

#include <cstdio>

#include "app/gui/pages.h"
#include "app/gui/worksheets_command.h"
#include "core/io/input_guard.h"
#include "core/study/document/example_study.h"
#include "core/study/run/plan.h"
#include "ui/report/figures_command.h"
#include "ui/shell/language.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"
#include "ui/state/preferences.h"
#include "ui/state/recovery.h"
#include "ui/state/text.h"

using namespace logodds;

namespace {

constexpr int kBadUsage = 2;

int refuse(const QString& reason) {
  std::fprintf(stderr, "logodds: %s\n", qPrintable(reason));
  return kBadUsage;
}

bool hasDisplay() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
  return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                              qEnvironmentVariableIsEmpty);
#else
  return true;
#endif
}

/// So that its benchmarks are done before their pages are first opened. Later starts find the stored results.
void computeExample(Workspace& workspace) {
  workspace.jobs.run(
      &workspace, MainWindow::tr("Benchmarking the example"), Lane::Long,
      [study = workspace.document.study(), store = workspace.document.results()](Progress& progress) {
        runStudy(study, store, progress);
      },
      [] {});
}

int runWindow(const std::vector<Path>& files) {
  applyTheme(static_cast<Theme>(QSettings().value(preference::kTheme).toInt()));
  applyLanguage(QSettings().value(preference::kLanguage).toString());
  Workspace workspace;
  Recovery recovery(workspace);
  const bool isRecovered = recovery.restore();
  if (!isRecovered) workspace.notes.attempt([&] { workspace.document.reset(exampleStudy(translated)); });
  MainWindow window(workspace, windowPages());
  const bool showsExample = !isRecovered && files.empty() && !window.resume();
  window.takeFiles(files);
  window.showAtStart();
  if (showsExample) computeExample(workspace);
  return QApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  QCoreApplication::setOrganizationName("logodds");
  QCoreApplication::setApplicationName("logodds");
  QGuiApplication::setDesktopFileName("logodds");

  // The arguments come first, as they decide whether a display is needed.
  QCommandLineParser parser;
  const QCommandLineOption figures("figures");
  const QCommandLineOption help(QStringList{"h", "help"});
  const QCommandLineOption version("version");
  parser.addOptions({figures, help, version});
  parser.addOptions(worksheetOptions());
  if (!parser.parse(QStringList(argv, argv + argc))) return refuse(parser.errorText());
  if (parser.isSet(help) || parser.isSet(version)) {
    std::puts(
        parser.isSet(version)
            ? "logodds " LOGODDS_VERSION
            : "A workbench for substitution matrices.\n\n"
              "  logodds [FILE...]            the window, on a study, alignments, libraries or matrices\n"
              "  logodds --figures STUDY DIR  every figure of a study, and its report, with no display\n"
              "  logodds --worksheets N DIR   N sheets of exercises, their keys and a marking table, "
              "likewise\n"
              "      --seed N                 the first sheet's number (1)\n"
              "      --passphrase TEXT        so that a sheet's number does not reveal its key\n"
              "      --exercises 3,5          only these of the nine\n"
              "      --language CODE          en, de or zh_CN (en)\n"
              "  logodds --version\n\n"
              "logodds-cli does the same work as commands.");
    return 0;
  }
  std::vector<Path> files;
  for (const QString& name : parser.positionalArguments()) files.push_back(toPath(name));

  const bool writesSheets = parser.isSet("worksheets");
  for (const QCommandLineOption& option : worksheetOptions())
    if (parser.isSet(option) && !writesSheets)
      return refuse("--" + option.names().front() + " goes with --worksheets");
  if (parser.isSet(figures) && writesSheets) return refuse("give either --figures or --worksheets");
  if (parser.isSet(figures) && files.size() != 2) return refuse("--figures needs a study and a folder");
  if (parser.isSet(figures) || writesSheets) qputenv("QT_QPA_PLATFORM", "offscreen");
  if (!hasDisplay()) return refuse("there is no display; use logodds-cli, or logodds --figures STUDY DIR");
  const QApplication application(argc, argv);
  const InputGuard guard;
  if (writesSheets) return writeWorksheets(parser);
  return parser.isSet(figures) ? writeFigures(files[0], files[1]) : runWindow(files);
}
