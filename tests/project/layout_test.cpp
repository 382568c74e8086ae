#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Whether a source file may include a header, by the layers of docs/architecture.md.
bool mayInclude(const QString& file, const QString& header) {
  static const QStringList coreLayers{"core/base",     "core/io",     "core/model", "core/formats",
                                      "core/matrix",   "core/derive", "core/align", "core/search",
                                      "core/evaluate", "core/tune",   "core/study", "core/report",
                                      "core/teach"};
  static const QStringList windowLayers{"ui/state",  "ui/widgets", "ui/plots", "ui/pages",
                                        "ui/report", "ui/shell",   "app/gui"};
  const QString from = file.section('/', 0, 1);
  const QString to = header.section('/', 0, 1);
  const bool isWindow = windowLayers.contains(from);
  // Pages share only `common`, and the report needs none of them.
  const QString page = header.section('/', 2, 2);
  if (to == "ui/pages" && header.count('/') > 2 && page != "common" && (from == to || from == "ui/report"))
    return from == to && page == file.section('/', 2, 2);
  if (header == "qcustomplot.h") return from == "ui/plots";
  if (header.startsWith('Q')) return isWindow;
  if (coreLayers.contains(to))
    return isWindow || from == "app/cli" || coreLayers.indexOf(to) <= coreLayers.indexOf(from);
  if (windowLayers.contains(to)) return windowLayers.indexOf(to) <= windowLayers.indexOf(from);
  if (to == "app/cli") return from == to;
  return !QStringList{"app", "core", "ui", "tests"}.contains(header.section('/', 0, 0));
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT

 private slots:
  void eachFolderIncludesOnlyThoseBeforeIt() {
    const QDir root(sourcePath({}));
    const QRegularExpression include("^#include [<\"](.*)[>\"]", QRegularExpression::MultilineOption);
    QStringList faults;
    int includes = 0;
    for (const QString top : {"app", "core", "ui"}) {
      for (QDirIterator files(root.filePath(top), {"*.cpp", "*.h"}, QDir::Files,
                              QDirIterator::Subdirectories);
           files.hasNext();) {
        const QString file = root.relativeFilePath(files.next());
        for (const auto& match :
             include.globalMatch(QString::fromStdString(readFile(sourcePath(file.toStdString()))))) {
          ++includes;
          if (!mayInclude(file, match.captured(1))) faults << file + " includes " + match.captured(1);
        }
      }
    }
    QVERIFY(includes > 100);
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }
};

QTEST_GUILESS_MAIN(LayoutTest)
#include "layout_test.moc"
