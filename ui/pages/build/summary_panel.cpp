#include "ui/pages/build/summary_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>

#include <cmath>

#include "core/report/heatmap.h"
#include "ui/plots/chart_plot.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {

SummaryPanel::SummaryPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::dataChanged, &BuildSession::seriesChanged}),
      text_(plainLabel({}, "summary")),
      composition_(new ChartPlot("composition", tr("Residue composition"))) {
  minWidth_ =
      described(new QSpinBox, "minWidth", tr("Narrowest block"),
                tr("From an alignment with gaps, the BLOSUM methods count only runs of at least this many "
                   "columns without a gap. PFASUM counts every column."));
  minWidth_->setRange(1, 9999);
  minWidth_->setSuffix(tr(" columns"));
  minWidth_->setKeyboardTracking(false);

  pseudocounts_ =
      described(new QSpinBox, "pseudocounts", tr("Pseudocounts"),
                tr("So many pairs of chance, with the data's own frequencies, are added to the counts. They "
                   "steady the scores of rare pairs, and give one to those never seen."));
  pseudocounts_->setRange(0, 1'000'000);
  pseudocounts_->setSpecialValueText(tr("none"));
  pseudocounts_->setKeyboardTracking(false);
  connect(pseudocounts_, &QSpinBox::valueChanged, this, [this](int pairs) {
    DerivationOptions options = this->session().options();
    options.pseudocounts = pairs > 0 ? std::optional<double>(pairs) : std::nullopt;
    emit optionsEdited(tr("Change the pseudocounts"), options, "pseudocounts");
  });
  connect(&session, &BuildSession::matrixChanged, this, [this] {
    const QSignalBlocker quiet(pseudocounts_);
    pseudocounts_->setValue(
        static_cast<int>(std::min(1e6, std::ceil(this->session().options().pseudocounts.value_or(0)))));
  });

  auto* column = new QVBoxLayout;
  column->addWidget(text_);
  column->addWidget(controlColumn({controlPair(minWidth_, pseudocounts_)}));
  column->addWidget(composition_, 1);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(scrolling(column));

  connect(minWidth_, &QSpinBox::valueChanged, this, [this](int width) {
    DerivationOptions options = this->session().options();
    options.minWidth = width;
    emit optionsEdited(tr("Change the narrowest block"), options, "width");
  });
}

void SummaryPanel::refresh() {
  const DerivationOptions& options = session().options();
  const QSignalBlocker quiet(minWidth_);
  if (minWidth_->value() != options.minWidth) minWidth_->setValue(options.minWidth);
  minWidth_->setEnabled(!rulesOf(options.method).usesWholeFamilies);
  showComposition();
  const auto clustered = session().clustered();
  if (!clustered) return text_->setText(tr("Clustering…"));

  const DatabaseSummary summary = clustered->summary(session().included());
  const auto withSpread = [](const QString& pattern, int64_t total, const Spread& spread) {
    return pattern.arg(countText(total), countText(spread.least), countText(spread.most),
                       countText(spread.median));
  };
  const Intake& intake = summary.intake;
  QStringList lines{
      tr("Families: %1 used, %2 left out. Blocks: %3.")
          .arg(countText(intake.families), countText(std::ssize(session().included()) - intake.families),
               countText(intake.blocks)),
      withSpread(tr("Rows: %1; a family has %2 to %3, median %4."), intake.rows, summary.rows),
      withSpread(tr("Columns: %1; a family has %2 to %3, median %4."), intake.columns, summary.widths)};
  const std::vector<Message> notes = intake.notes(options.method, options.minWidth);
  for (const Message& note : notes) lines << toQt(note);
  if (notes.empty()) lines << tr("Nothing was skipped.");
  text_->setText(lines.join('\n'));
}

void SummaryPanel::showComposition() {
  const Alphabet alphabet = session().alphabet();
  ChartData chart{.x = {.title = tr("Residue"), .categories = letterLabels(alphabet.residues())},
                  .y = {.title = tr("Share (%)"), .lowest = 0}};
  const Series* series = session().series(session().options().method);
  const ResidueVector counts = series ? series->tallyAt(0).composition : ResidueVector{};
  if (const double total = std::accumulate(counts.begin(), counts.end(), 0.0); total > 0) {
    chart.series = {
        {.name = tr("These data"), .kind = ChartSeries::Kind::Bars},
        {.name = alphabet.isProtein() ? tr("Robinson 1991") : tr("Usual in %1").arg(toQt(alphabet.title())),
         .kind = ChartSeries::Kind::Points}};
    for (int code = 0; code < alphabet.residueCount(); ++code) {
      chart.series[0].y.push_back(100 * counts[code] / total);
      chart.series[1].y.push_back(100 * alphabet.background()[code]);
    }
    if (!alphabet.hasBackground()) chart.series.pop_back();
  }
  composition_->setData(std::move(chart));
}

}  // namespace logodds
