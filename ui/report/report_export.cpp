#include "ui/report/report_export.h"

#include <QCoreApplication>
#include <QWidget>

#include "core/io/input_guard.h"
#include "core/report/illustrated_report.h"
#include "core/study/run/plan.h"
#include "core/study/run/workflow.h"
#include "ui/plots/figure.h"
#include "ui/plots/plot.h"
#include "ui/report/report_writer.h"
#include "ui/state/text.h"
#include "ui/state/workspace.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

class ReportExport {
  Q_DECLARE_TR_FUNCTIONS(ReportExport)

 public:
  static void askForReport(Workspace& workspace, QWidget* window, bool asPdf) {
    const QString filter = asPdf ? tr("PDF (*.pdf)") : tr("Web page (*.html)");
    saveAs(window, tr("Export Report"), asPdf ? "report.pdf" : "report.html", filter, [&](const Path& file) {
      requireReplaceable(file);
      workspace.jobs.run(
          &workspace, tr("Gathering the report"), Lane::Interactive,
          [study = workspace.document.study(), store = workspace.document.results()](Progress& progress) {
            return std::make_shared<const Report>(illustratedReport(study, store, progress));
          },
          [&workspace, inWork = workspace.beginExport(), file,
           asPdf](const std::shared_ptr<const Report>& content) {
            drawNext({workspace, inWork, file, asPdf, content});
          });
    });
  }

  /// The workflow reads the study from its file, so that must be what the window shows.
  static void askForWorkflow(Workspace& workspace, QWidget* window) {
    const Document& document = workspace.document;
    if (document.file().empty() || document.isModified())
      return workspace.notes.addError(tr("Save the study first, in a folder that the cluster can reach."));
    saveAs(window, tr("Export Cluster Workflow"), "Snakefile", {}, [&](const Path& file) {
      const Path program = toPath(QCoreApplication::applicationDirPath()) / "logodds-cli";
      writeInBackground(window, file, [program, study = document.study(), studyFile = document.file()] {
        return snakemakeWorkflow(planStudy(study), {program, studyFile});
      });
    });
  }

 private:
  struct Draft {
    Workspace& workspace;
    std::shared_ptr<void> inWork;
    Path file;
    bool asPdf;
    std::shared_ptr<const Report> content;
    QList<QByteArray> drawings;
  };

  /// Plots are widgets, so they are drawn on the GUI thread: one at a time, to keep the window responsive.
  static void drawNext(Draft draft) {
    Workspace& workspace = draft.workspace;
    qsizetype place = draft.drawings.size();
    for (const ReportSection& section : draft.content->sections) {
      if (place < std::ssize(section.figures)) {
        draft.drawings << makePlot(section.figures[place])->exported(Plot::Format::Svg);
        workspace.jobs.run(
            &workspace, tr("Drawing the figures"), Lane::Interactive, [](Progress&) {},
            [draft] { drawNext(draft); });
        return;
      }
      place -= std::ssize(section.figures);
    }
    workspace.jobs.run(
        &workspace, tr("Writing the report"), Lane::Interactive,
        [draft](Progress& progress) {
          const QByteArray bytes = draft.asPdf ? pdfReport(*draft.content, draft.drawings, progress)
                                               : htmlReport(*draft.content, draft.drawings);
          writeFile(draft.file, bytes.toStdString());
          progress.note(Message::tr("The report is in %1").with(draft.file.string()));
        },
        [] {});
  }
};

}  // namespace

void exportReport(Workspace& workspace, QWidget* window, bool asPdf) {
  ReportExport::askForReport(workspace, window, asPdf);
}

void exportWorkflow(Workspace& workspace, QWidget* window) {
  ReportExport::askForWorkflow(workspace, window);
}

}  // namespace logodds
