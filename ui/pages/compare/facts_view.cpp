#include "ui/pages/compare/facts_view.h"

#include <QGridLayout>
#include <QLabel>
#include <QScrollArea>

#include "core/matrix/matrix_facts.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

FactsView::FactsView()
    : sheet_(described(new QScrollArea, "factSheet", tr("Fact sheet"))),
      frequencies_(new ChartPlot("background-frequencies", tr("Background frequencies"))) {
  sheet_->setWidgetResizable(true);
  sheet_->setFrameShape(QFrame::NoFrame);
  sheet_->setBackgroundRole(QPalette::Base);
  fillWith(this, splitter(Qt::Vertical, {{sheet_, 2}, {frequencies_, 1}}));
}

void FactsView::showComparison(const CompareFigures& figures) {
  auto* sheet = new QWidget;
  auto* grid = new QGridLayout(sheet);
  grid->setHorizontalSpacing(24);
  QStringList labels;  // one row each; a fact that only one matrix has leaves the other's cell empty
  int column = 0;
  for (const SubstitutionMatrix* matrix : {&figures.first(), &figures.second()}) {
    grid->setColumnStretch(++column, 1);
    for (const Fact& fact : factSheet(*matrix)) {
      const QString label = toQt(fact.label);
      const QString tip = plainTip(toQt(fact.meaning));
      if (!labels.contains(label)) {
        QLabel* heading = headingLabel(label);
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
      grid->addWidget(value, static_cast<int>(labels.indexOf(label)), column);
    }
  }
  grid->setRowStretch(static_cast<int>(labels.size()), 1);
  sheet_->setWidget(sheet);
  frequencies_->setData(figures.frequencies());
}

}  // namespace logodds
