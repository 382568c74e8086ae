#include "ui/pages/compare/facts_view.h"

#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>

#include "core/io/limits.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/gapped_facts.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/document.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

FactsView::FactsView(Workspace& workspace)
    : document_(workspace.document),
      simulating_(workspace.jobs),
      sheet_(described(new QScrollArea, "factSheet", tr("Fact sheet"))),
      frequencies_(new ChartPlot("background-frequencies", tr("Background frequencies"))) {
  sheet_->setWidgetResizable(true);
  sheet_->setFrameShape(QFrame::NoFrame);
  sheet_->setBackgroundRole(QPalette::Base);
  fillWith(this, splitter(Qt::Vertical, {{sheet_, 3}, {frequencies_, 2}}));
}

void FactsView::showComparison(const CompareFigures& figures) {
  shown_ = {figures.first(), figures.second()};
  showSheet({});
  frequencies_->setData(inStudyColours(document_.study(), figures.frequencies()));
  // One at a time: a simulation cannot be stopped, and several would take every worker from the other views.
  simulating_.whenIdle([this] {
    simulating_.run(
        tr("Estimating gapped lambda and K"), Lane::Interactive,
        [matrices = shown_](Progress& progress) {
          GappedPair gapped;
          for (size_t side = 0; side < matrices.size(); ++side) {
            progress.check();
            gapped[side] = gappedFacts(matrices[side], defaultGaps(matrices[side]));
          }
          return gapped;
        },
        [this, matrices = shown_](const GappedPair& gapped) {
          if (matrices == shown_) showSheet(gapped);
        });
  });
}

QWidget* FactsView::makeUnitButton(const SubstitutionMatrix& matrix, int column) {
  const StudyMatrix* own = findNamed(document_.study().matrices, matrix.name);
  if (!own || own->targetFrequencies) return nullptr;
  auto* button = described(new QPushButton(tr("Set Unit…")), QStringLiteral("setUnit%1").arg(column),
                           tr("Set Unit"), tr("Say what one point of this matrix's scores is worth"));
  // Queued, as the sheet and this button may be replaced while the question is open.
  connect(
      button, &QPushButton::clicked, this, [this, name = matrix.name] { askForUnit(name); },
      Qt::QueuedConnection);
  return button;
}

void FactsView::askForUnit(const std::string& name) {
  bool isAccepted = false;
  const double scale = QInputDialog::getDouble(
      this, tr("Set Unit"), tr("One point of score is 1/K bit, where K is:"),
      matrixScale(document_.matrix(name).value()), 0.01, kLargestScore, 2, &isAccepted);
  if (!isAccepted) return;
  document_.edit(tr("Set the unit of %1").arg(toQt(name)), [&](Study& study) {
    if (SubstitutionMatrix* matrix = findNamed(study.matrices, name)) *matrix = withUnit(*matrix, scale);
  });
}

void FactsView::showSheet(const GappedPair& gapped) {
  auto* sheet = new QWidget;
  auto* grid = new QGridLayout(sheet);
  grid->setHorizontalSpacing(24);
  QStringList labels;  // one row each; a fact that only one matrix has leaves the other's cell empty
  int column = 0;
  for (const SubstitutionMatrix& matrix : shown_) {
    grid->setColumnStretch(++column, 1);
    for (const Fact& fact : factSheet(matrix, gapped[column - 1])) {
      const QString label = toQt(fact.label);
      const QString tip = plainTip(toQt(fact.meaning));
      if (!labels.contains(label)) {
        QLabel* heading = quietLabel(label);
        heading->setWordWrap(false);
        heading->setAlignment(Qt::AlignTop);
        heading->setToolTip(tip);
        grid->addWidget(heading, static_cast<int>(labels.size()), 0);
        labels << label;
      }
      QLabel* value =
          plainLabel(toQt(fact.value), QStringLiteral("%1 %2").arg(toQt(fact.label.text())).arg(column));
      value->setAlignment(Qt::AlignTop);
      value->setToolTip(tip);
      QWidget* button = fact.label.text() == "Unit" ? makeUnitButton(matrix, column) : nullptr;
      grid->addWidget(button ? stacked({value, sideBySide({button, nullptr})}) : value,
                      static_cast<int>(labels.indexOf(label)), column);
    }
  }
  grid->setRowStretch(static_cast<int>(labels.size()), 1);
  const int scrolled = sheet_->verticalScrollBar()->value();
  sheet_->setWidget(sheet);
  sheet_->verticalScrollBar()->setValue(scrolled);
}

}  // namespace logodds
