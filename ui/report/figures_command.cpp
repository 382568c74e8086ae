#include "ui/report/figures_command.h"

#include <QRegularExpression>

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/report/illustrated_report.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "ui/plots/figure.h"
#include "ui/plots/plot.h"
#include "ui/report/report_writer.h"
#include "ui/state/text.h"

namespace logodds {

int writeFigures(const Path& studyFile, const Path& folder) {
  try {
    Progress progress;
    const Report content = illustratedReport(loadStudy(studyFile), ResultStore::of(studyFile), progress);
    makeFolder(folder);
    const auto write = [&](const std::string& name, const QByteArray& bytes) {
      writeFile(folder / name, bytes.toStdString());
      fmt::print("{}\n", (folder / name).string());
    };
    QList<QByteArray> drawings;
    for (const ReportSection& section : content.sections) {
      for (const Figure& figure : section.figures) {
        const std::unique_ptr<Plot> plot = makePlot(figure);
        static const QRegularExpression unfit(QStringLiteral("[^\\p{L}\\p{N}._-]+"));
        const std::string name = fmt::format("{:02}-{}", drawings.size() + 1,
                                             toQt(figure.name).replace(unfit, "-").left(60).toStdString());
        write(name + ".svg", drawings.emplace_back(plot->exported(Plot::Format::Svg)));
        write(name + ".png", plot->exported(Plot::Format::Png));
        write(name + ".pdf", plot->exported(Plot::Format::Pdf));
        write(name + ".csv", plot->exported(Plot::Format::Csv));
      }
    }
    write("report.html", htmlReport(content, drawings));
    write("report.pdf", pdfReport(content, drawings, progress));
    if (content.finished < content.planned)
      fmt::print(stderr, "note: the study is unfinished; logodds-cli study run does the rest\n");
    for (const Message& warning : content.warnings) fmt::print(stderr, "logodds: {}\n", warning.text());
    return content.warnings.empty() ? 0 : 1;
  } catch (const std::exception&) {
    fmt::print(stderr, "logodds: {}\n", describeCurrentException().text());
    return 1;
  }
}

}  // namespace logodds
