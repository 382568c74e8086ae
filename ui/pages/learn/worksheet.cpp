#include "ui/pages/learn/worksheet.h"

#include <QBuffer>
#include <QEventLoop>
#include <QPdfWriter>
#include <QTextDocument>

#include "core/report/heatmap.h"
#include "ui/plots/plot_style.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

QString htmlOf(const Message& message) {
  return toQt(message).toHtmlEscaped();
}

QString paperColour(std::optional<int> tint) {
  if (!tint) return "white";
  const QColor colour = PlotStyle::forPaper().seriesColour(*tint);
  return QColor::fromHslF(colour.hslHueF(), 0.8F, 0.82F).name();
}

QString htmlOf(const Grid& grid) {
  const auto cell = [width = grid.columns.size() > 3 ? 36 : 48](const QString& text, const QString& colour) {
    return QStringLiteral(
               "<td align='center' width='%1' bgcolor='%2' style='white-space:nowrap; border:1px solid "
               "#999'>%3</td>")
        .arg(QString::number(width), colour, text.trimmed().isEmpty() ? "&nbsp;" : text.toHtmlEscaped());
  };
  constexpr const char* kLabelColour = "#e9ecef";
  QString html =
      "<b>" + grid.title.toHtmlEscaped() +
      "</b><table cellspacing='0' cellpadding='5' style='border-collapse:collapse; margin-top:4px'><tr>" +
      cell({}, kLabelColour);
  for (const QString& label : grid.columns) html += cell(label, kLabelColour);
  for (int row = 0; row < grid.rows.size(); ++row) {
    html += "</tr><tr>" + cell(grid.rows[row], kLabelColour);
    for (int column = 0; column < grid.columns.size(); ++column)
      html += cell(grid.at(row, column).text, paperColour(grid.at(row, column).tint));
  }
  return html + "</tr></table>";
}

QString rowOfGrids(std::initializer_list<Grid> grids) {
  QString html = "<table cellspacing='0' style='margin-top:14px'><tr>";
  for (const Grid& grid : grids) html += "<td style='padding-right:18px'>" + htmlOf(grid) + "</td>";
  return html + "</tr></table>";
}

QString htmlOf(const std::vector<Question>& questions, Worksheet::Kind kind, int room) {
  QString html = "<table width='100%' cellpadding='3' style='margin-top:16px'>";
  for (size_t index = 0; index < questions.size(); ++index) {
    const Question& question = questions[index];
    QString below = QStringLiteral("<br>").repeated(room);
    QString answer = "__________";
    if (kind == Worksheet::Kind::Key) {
      below.clear();
      for (const Message& line : question.working)
        below += "<br><span style='color:#444; font-size:9pt'>" + htmlOf(line) + "</span>";
      answer = "<b>" + toQt(question.answer) + "</b>";
    }
    html += QStringLiteral("<tr><td width='4%'>%1.</td><td width='80%'>%2</td><td align='right'>%3</td></tr>")
                .arg(QString::number(index + 1), htmlOf(question.text) + below, answer);
  }
  return html + "</table>";
}

}  // namespace

Grid Worksheet::scoreGrid(const PairExercise& exercise) {
  const WorkedAlignment& table = exercise.local;
  Grid grid("BLOSUM62", toQt(letterLabels(table.subject())), toQt(letterLabels(table.query())));
  for (int number = 1; number <= table.cellCount(); ++number)
    grid.cells[number - 1].text = countText(table.candidates(table.cellNumbered(number)).front().change);
  return grid;
}

Path Worksheet::fileName(int seed, Kind kind) {
  return "worksheet-" + std::to_string(seed) + (kind == Kind::Key ? "-key.pdf" : ".pdf");
}

QString Worksheet::heading(int seed, Kind kind, const QString& subject, const Message& task) {
  const QString title = kind == Kind::Key ? tr("Answer key %1: %2") : tr("Worksheet %1: %2");
  return "<h2>" + title.arg(QString::number(seed), subject).toHtmlEscaped() + "</h2>" +
         (kind == Kind::Key ? QString()
                            : "<p>" + tr("Name: %1").arg(QString(45, '_')).toHtmlEscaped() + "</p>") +
         "<p>" + htmlOf(task) + "</p>";
}

QString Worksheet::blockPart(int seed, Kind kind) {
  const BlockExercise exercise = blockExercise(seed);
  const WorkedBlock& block = exercise.block;
  Grid counts = countGrid(tr("Weighted pair counts"), block);
  if (kind == Kind::Questions) std::ranges::fill(counts.cells, GridCell());
  return heading(seed, kind, tr("From a block to a score"), exercise.task) +
         rowOfGrids(
             {kind == Kind::Key ? clusterGrid(tr("Block"), block) : letterGrid(tr("Block"), block.rows()),
              counts}) +
         htmlOf(exercise.questions, kind, 4);
}

QString Worksheet::pairPart(int seed, Kind kind) {
  const PairExercise exercise = pairExercise(seed);
  const auto tableOf = [&](const QString& title, const WorkedAlignment& table) {
    Grid grid = tracedGrid(title, table);
    if (kind == Kind::Questions) std::ranges::fill(grid.cells, GridCell());
    return grid;
  };
  return heading(seed, kind, tr("Aligning two sequences"), exercise.task) +
         rowOfGrids({scoreGrid(exercise)}) +
         rowOfGrids(
             {tableOf(tr("Local table"), exercise.local), tableOf(tr("Global table"), exercise.global)}) +
         htmlOf(exercise.questions, kind, 3);
}

QByteArray Worksheet::pdf(int seed, Kind kind) {
  const QEventLoop events;  // text layout starts timers, which a job's thread has no means for without this
  QBuffer bytes;
  bytes.open(QIODevice::WriteOnly);
  {
    QPdfWriter writer(&bytes);
    writer.setPageSize(QPageSize(QPageSize::A4));
    writer.setPageMargins({}, QPageLayout::Millimeter);
    writer.setCreator("LogOdds");
    writer.setTitle(pathToQt(fileName(seed, kind).stem()));
    QTextDocument document;
    QFont font;
    font.setPointSize(10);
    document.setDefaultFont(font);
    document.setHtml("<div style='color:black'>" + blockPart(seed, kind) +
                     pairPart(seed, kind).replace("<h2>", "<h2 style='page-break-before:always'>") +
                     "</div>");
    document.print(&writer);
  }
  return bytes.data();
}

}  // namespace logodds
