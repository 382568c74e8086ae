#include <QSplitter>

#include <numeric>

#include "core/model/alignment_part.h"
#include "core/study/document/source_families.h"
#include "core/teach/method_differences.h"
#include "core/teach/working.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/grid_plot.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"
#include "ui/plots/chart_plot.h"
#include "ui/widgets/table_view.h"

namespace logodds {
namespace {

constexpr std::array kBlosumMethods{Method::Blosum, Method::Rblosum, Method::Corblosum};

using SharedRules = std::shared_ptr<const BothRules>;

SharedRules clusteredBothWays(const AlignmentSource& source, Progress& progress) {
  return std::make_shared<const BothRules>(familiesOf(source, progress), progress);
}

class BugsLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(BugsLesson)

 public:
  explicit BugsLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  void restoreOrder();
  [[nodiscard]] QString orderText() const;
  void setOrder(const QString& text);
  void showRowOrder();
  void showTruncation();
  void showDatabase();
  void showBlock(int row);

  static constexpr int kWidestBlock = 200;

  BlockEditor* editor_ = new BlockEditor("bugsBlock", "WAAAA\nWWSSA\nWAAAS\nWSSAS", TypedLetters::Any);
  QSpinBox* orderThreshold_ = thresholdBox("orderThreshold");
  QPushButton* restore_ =
      described(new QPushButton(tr("Order as typed")), "restoreOrder", tr("Order as typed"));
  CellGridView* letters_ = new CellGridView("movableRows", tr("Rows, which Ctrl and the arrow keys move"));
  std::array<CellGridView*, 3> results_{new CellGridView("blosumResult", "BLOSUM"),
                                        new CellGridView("rblosumResult", "RBLOSUM"),
                                        new CellGridView("corblosumResult", "CorBLOSUM")};
  std::vector<size_t> order_;

  QSpinBox* width_ = numberBox("linkWidth", tr("Width"), tr("The columns of the block"), 1, kWidestBlock, 93);
  QSpinBox* identities_ =
      numberBox("linkIdentities", tr("Identities"), meaningOf(Term::Identity), 0, kWidestBlock, 57);
  QSpinBox* linkThreshold_ = thresholdBox("linkThreshold");
  CellGridView* verdicts_ = new CellGridView("verdicts", tr("Whether each method links the rows"));
  ChartPlot* thresholds_ = new ChartPlot("effectiveThreshold", tr("Lowest identity that links"));

  DatabasePicker* database_ = new DatabasePicker(workspace().document);
  QSpinBox* databaseThreshold_ = thresholdBox("databaseThreshold");
  TableView* blocks_ = new TableView("reclustered", tr("Blocks that cluster differently"));
  AlignmentView* rows_ =
      described(new AlignmentView, "reclusteredRows", tr("Rows that only the old rule joins"));
  Computed<SharedRules, AlignmentSource> rules_{*this, clusteredBothWays};
  Computed<BugEffects, SharedRules, int> effects_{
      *this, [](const SharedRules& rules, const int& threshold, Progress& progress) {
        return bugEffects(rules, threshold, progress);
      }};

  QStackedWidget* panes_ = paneStack(
      {figurePane(
           {orderThreshold_, nullptr, restore_},
           splitter(Qt::Vertical,
                    {{splitter(Qt::Horizontal, {{editor_, 1}, {letters_, 2}}), 2},
                     {splitter(Qt::Horizontal, {{results_[0], 1}, {results_[1], 1}, {results_[2], 1}}), 3}})),
       figurePane({width_, identities_, linkThreshold_, nullptr},
                  splitter(Qt::Vertical, {{verdicts_, 1}, {thresholds_, 2}})),
       figurePane({database_, databaseThreshold_, nullptr},
                  splitter(Qt::Vertical, {{blocks_, 1}, {rows_, 1}}))});
};

BugsLesson::BugsLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, panes_);
  letters_->setRowsMovable();
  letters_->viewport()->setCursor(Qt::OpenHandCursor);
  restoreOrder();
  connect(editor_, &BlockEditor::changed, this, &BugsLesson::restoreOrder);
  connect(restore_, &QPushButton::clicked, this, [this] {
    restoreOrder();
    takeInput("rowOrder");
  });
  connect(letters_, &CellGridView::rowMoved, this, [this](int from, int to) {
    const size_t row = order_[from];
    order_.erase(order_.begin() + from);
    order_.insert(order_.begin() + to, row);
    takeInput("rowOrder");
  });
  connect(blocks_, &TableView::rowSelected, this, &BugsLesson::showBlock);
  GridPlot::addExports(rows_,
                       [this] { return wrappedGrid(partOf(rows_->alignment(), rows_->details().rowOrder)); });
  follow({editor_->field(), orderThreshold_, width_, identities_, linkThreshold_, database_,
          databaseThreshold_});
  keep({"rowOrder", [this] { return orderText(); }, [this](const QString& text) { setOrder(text); }});
}

std::vector<LessonStep> BugsLesson::steps() const {
  return {
      {tr("The order of the rows"),
       {tr("The program that made BLOSUM62 in 1992 did not do what its paper says. It weighted a pair of "
           "rows by the cluster of the later row alone."),
        tr("So the same sequences in another order give another matrix. RBLOSUM mended this in 2008.")},
       tr("Drag row 2 to the bottom. Only BLOSUM changes."),
       {Term::Blosum, Term::Rblosum, Term::Weight}},
      {tr("The threshold, rounded down"),
       {tr("The program also turned the threshold into a whole number of columns, and dropped the fraction."),
        tr("Rows are thus linked below the threshold, most of all in narrow blocks. RBLOSUM kept this bug. "
           "CorBLOSUM mended it in 2016.")},
       tr("Raise the identities by one, or try a width of 100."),
       {Term::Corblosum, Term::Threshold, Term::Identity}},
      {tr("In a real database"),
       {tr("One link too many can join two large clusters, and then every pair between them is lost."),
        tr("The table lists the blocks that the two rules cluster differently. Below it are the rows that "
           "only the old rule joins, grouped as the exact rule has them.")},
       tr("Choose a block, or try other alignments."),
       {Term::Cluster, Term::Family, Term::Block}}};
}

void BugsLesson::showStep() {
  panes_->setCurrentIndex(step());
  if (step() == 0) showRowOrder();
  if (step() == 1) showTruncation();
  if (step() == 2) showDatabase();
}

void BugsLesson::restoreOrder() {
  order_.resize(editor_->rows().rowCount());
  std::iota(order_.begin(), order_.end(), 0);
}

QString BugsLesson::orderText() const {
  QStringList rows;
  for (const size_t row : order_) rows << QString::number(row + 1);
  return std::ranges::is_sorted(order_) ? QString() : rows.join(' ');
}

void BugsLesson::setOrder(const QString& text) {
  restoreOrder();
  const QStringList rows = text.split(' ');
  std::ranges::stable_sort(order_, {}, [&](size_t row) { return rows.indexOf(QString::number(row + 1)); });
}

void BugsLesson::showRowOrder() {
  restore_->setEnabled(!std::ranges::is_sorted(order_));
  QStringList findings;
  for (size_t index = 0; index < kBlosumMethods.size(); ++index) {
    const Method method = kBlosumMethods[index];
    const QString name = toQt(rulesOf(method).name);
    const WorkedBlock typed(editor_->rows(), method, orderThreshold_->value());
    const WorkedBlock moved(partOf(editor_->rows(), order_), method, orderThreshold_->value());
    if (method == Method::Blosum) letters_->setGrid(clusterGrid(tr("Rows, with BLOSUM's clusters"), moved));

    const std::vector<ResiduePair> pairs = pairsOf(moved.residues());
    QStringList names;
    for (const ResiduePair& pair : pairs) names << toQt(pairName(pair));
    Grid grid(name, names, {tr("Count"), tr("Score")});
    const auto textsOf = [](const WorkedBlock& block, ResiduePair pair) {
      return QStringList{toQt(textOf(block.counts().count(pair))),
                         block.matrix() ? toQt(writtenNumber(block.steps(pair).score)) : countText(qQNaN())};
    };
    for (size_t row = 0; row < pairs.size(); ++row) {
      const QStringList now = textsOf(moved, pairs[row]);
      const QStringList before = textsOf(typed, pairs[row]);
      for (const int column : {0, 1})
        grid.at(row, column) = {now[column],
                                now[column] == before[column] ? std::nullopt : std::optional(kAlertTint)};
    }
    results_[index]->setGrid(grid);
    findings << tr("%1: %2, total %3")
                    .arg(name, toQt(writtenClusters(moved)), toQt(textOf(moved.counts().total())));
  }
  setFindings(findings);
}

void BugsLesson::showTruncation() {
  const int width = width_->value();
  const int threshold = linkThreshold_->value();
  const int identities = std::min(identities_->value(), width);
  Grid grid(tr("Whether each method links the rows"), {tr("Asks for"), tr("Linked")},
            {"BLOSUM", "RBLOSUM", "CorBLOSUM"});
  for (size_t index = 0; index < kBlosumMethods.size(); ++index) {
    const LinkRule rule = linkRule(width, threshold, kBlosumMethods[index]);
    const bool isWrong = rule.links(identities) && identities < rule.exactly;
    grid.at(0, index).text = countText(rule.identities);
    grid.at(1, index) = {rule.links(identities) ? tr("yes") : tr("no"),
                         isWrong ? std::optional(kAlertTint) : std::nullopt};
  }
  verdicts_->setGrid(grid);

  ChartData chart{
      .x = {.title = tr("Width of the block (columns)"), .lowest = 0, .highest = std::max(120, width + 5)},
      .y = {tr("Lowest identity that links (%)")},
      .series = {{.name = "CorBLOSUM"}, {.name = tr("BLOSUM and RBLOSUM")}},
      .guides = {{ChartGuide::Kind::Horizontal, static_cast<double>(threshold)},
                 {ChartGuide::Kind::Vertical, static_cast<double>(width)}}};
  for (int columns = DerivationOptions().minWidth; columns <= kWidestBlock; ++columns) {
    for (const int series : {0, 1}) {
      chart.series[series].x.push_back(columns);
      chart.series[series].y.push_back(
          linkRule(columns, threshold, series == 0 ? Method::Corblosum : Method::Blosum).percent);
    }
  }
  thresholds_->setData(chart);
  const LinkRule old = linkRule(width, threshold, Method::Blosum);
  setFindings(
      {tr("%1% of %2 columns is %3.").arg(countText(threshold), countText(width), numberText(old.exactly, 5)),
       tr("The old rule asks for %1 identities, which is %2%.")
           .arg(countText(old.identities), numberText(old.percent, 2, 'f'))});
}

void BugsLesson::showDatabase() {
  if (!rules_.isReadyFor(database_->source()) || !effects_.isReadyFor(*rules_, databaseThreshold_->value()))
    return;
  Table table{.columns = {{tr("Family")},
                          {tr("From column")},
                          {tr("Width")},
                          {tr("Rows")},
                          {tr("Old rule"), tr("Clusters under the threshold rounded down")},
                          {tr("Exact rule"), tr("Clusters under the exact threshold")}}};
  for (const ReclusteredBlock& block : effects_->reclustered)
    table.rows.push_back({toQt(effects_->families()[block.family].name), block.firstColumn + 1, block.width,
                          block.rows, block.truncatedClusters, block.exactClusters});
  blocks_->setTable(std::move(table));
  rows_->clear();
  blocks_->setCurrentRow(0);
  QStringList findings{tr("Clustered differently: %1 of %2 blocks, in %3 of %4 families.")
                           .arg(countText(effects_->reclustered.size()), countText(effects_->blocks),
                                countText(effects_->familiesReclustered),
                                countText(effects_->families().size()))};
  if (effects_->changedByWeights && effects_->changedByThreshold)
    findings << tr("Of the 210 scores in half bits, mending the weights changes %1, and mending the "
                   "threshold then changes %2.")
                    .arg(*effects_->changedByWeights)
                    .arg(*effects_->changedByThreshold);
  setFindings(findings);
}

void BugsLesson::showBlock(int row) {
  if (row >= std::ssize(effects_->reclustered)) return;  // the table is about to be replaced
  const ReclusteredBlock& block = effects_->reclustered[row];
  AlignmentDetails details;
  details.setGroups(effects_->wronglyJoined(block));
  rows_->setAlignment(effects_->rowsOf(block), std::move(details));
}

}  // namespace

Lesson* makeBugsLesson(Workspace& workspace) {
  return new BugsLesson(workspace);
}

}  // namespace logodds
