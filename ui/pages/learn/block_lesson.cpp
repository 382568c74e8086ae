#include <QCheckBox>
#include <QSplitter>

#include "core/teach/working.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/lesson.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"

namespace logodds {
namespace {

class BlockLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(BlockLesson)

 public:
  explicit BlockLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  enum Stage { Identities, Clustering, Weights, Counts, Frequencies, Odds, Rounding };

  void choose(int row, int column);
  void showRowPairs(const WorkedBlock& block);
  void showResiduePairs(const WorkedBlock& block);
  void showTables(std::vector<Grid> grids, size_t row, size_t column);

  QComboBox* method_ = described(new QComboBox, "blockMethod", tr("Method"),
                                 tr("The lesson on the two bugs shows how the three differ."));
  QCheckBox* clustering_ = described(new QCheckBox(tr("Cluster at")), "blockClustering", tr("Use clusters"),
                                     meaningOf(Term::Cluster));
  QSpinBox* threshold_ = thresholdBox("blockThreshold");
  QComboBox* unit_ = described(new QComboBox, "blockUnit", tr("Unit"), meaningOf(Term::Scale));
  BlockEditor* editor_ =
      new BlockEditor("typedBlock", "WWSASSA\nWWASASA\nWSSASSA\nWAAWSSA", TypedLetters::Any);
  CellGridView* letters_ = new CellGridView("blockLetters", tr("Block"));
  std::array<CellGridView*, 2> tables_{new CellGridView("firstTable", tr("First table")),
                                       new CellGridView("secondTable", tr("Second table"))};
  RowPair rows_{2, 3};
  std::pair<size_t, size_t> residues_{0, 1};  ///< places among the block's
};

BlockLesson::BlockLesson(Workspace& workspace) : Lesson(workspace) {
  for (const Method method : {Method::Corblosum, Method::Rblosum, Method::Blosum})
    method_->addItem(toQt(rulesOf(method).name), static_cast<int>(method));
  QWidget* above = splitter(Qt::Horizontal, {{editor_, 1}, {letters_, 3}});
  QWidget* below = splitter(Qt::Horizontal, {{tables_[0], 1}, {tables_[1], 1}});
  for (const int scale : {1, 2, 3, 4, 5, 10}) unit_->addItem(unitText(scale), scale);
  unit_->addItem(tr("By entropy"));
  unit_->setCurrentIndex(1);
  clustering_->setChecked(true);
  threshold_->setAccessibleName({});  // the check box is its label
  fillWith(this, figurePane({method_, clustering_, threshold_, unit_, nullptr},
                            splitter(Qt::Vertical, {{above, 1}, {below, 1}})));
  threshold_->setAccessibleName(clustering_->text());
  follow({method_, clustering_, threshold_, unit_, editor_->field()});
  for (CellGridView* table : tables_) connect(table, &CellGridView::cellChosen, this, &BlockLesson::choose);
}

std::vector<LessonStep> BlockLesson::steps() const {
  return {
      {tr("Identities"),
       {tr("A substitution matrix is counted from blocks: related sequences, aligned without gaps. Residues "
           "that share a column have replaced each other in evolution."),
        tr("First, every row is compared with every other, and the columns in which they agree are "
           "counted.")},
       tr("Click a number to see its columns, or type a block of your own in any letters."),
       {Term::Matrix, Term::Block, Term::Residue, Term::Identity}},
      {tr("Clusters"),
       {tr("Databases hold many near copies of a few well-studied proteins, which would drown out the rest."),
        tr("So rows are linked if their identity reaches a threshold, the 62 of BLOSUM62. Rows joined by any "
           "chain of links form one cluster.")},
       tr("Lower the threshold and watch the clusters merge, or switch clustering off."),
       {Term::Cluster, Term::Threshold}},
      {tr("Weights"),
       {tr("Each cluster counts as one sequence, so each of its rows counts as a fraction of one."),
        tr("A pair of rows weighs 1 over the product of their clusters' sizes. Pairs within one cluster do "
           "not count at all.")},
       tr("Click a weight to see where it comes from."),
       {Term::Weight, Term::Cluster},
       {"w = \\frac{1}{n_1 n_2}"}},
      {tr("Pair counts"),
       {tr("In each column, every pair of rows shows a pair of residues, and adds its weight to the count of "
           "that pair."),
        tr("We do not know which residue came first, so AS and SA are the same pair.")},
       tr("Click a count to see the cells that add to it."),
       {Term::PairCount, Term::Weight}},
      {tr("Frequencies"),
       {tr("A pair's observed frequency q is its share of all counts c. A residue's frequency p is its share "
           "of both places in all pairs."),
        tr("By chance a pair would have the frequency e. Two different residues can meet in two ways.")},
       tr("Click a pair in either table."),
       {Term::TargetFrequency, Term::Background},
       {"q_{ab} = \\frac{c_{ab}}{∑ c}", "p_a = q_{aa} + \\frac{1}{2} ∑_{b≠a} q_{ab}",
        "e_{aa} = p_a p_a     e_{ab} = 2 p_a p_b"}},
      {tr("Odds"),
       {tr("The odds are the observed frequency over the expected one. Above 1, a pair speaks for common "
           "ancestry; below 1, against it."),
        tr("The odds of an alignment's columns multiply. Their logarithms can simply be added, and to base 2 "
           "they are in bits.")},
       tr("Find a pair that is more frequent than by chance."),
       {Term::Odds, Term::LogOdds, Term::Bit},
       {"s_{ab} = log_2 \\frac{q_{ab}}{e_{ab}}"}},
      {tr("Rounding"),
       {tr("Search programs want whole numbers, so the bits are multiplied by k and rounded."),
        tr("Any unit 1/k will do. The BLOSUM programs go by the entropy H: the less a pair tells, the finer "
           "the unit.")},
       tr("Click a score to see it rounded, and try another unit."),
       {Term::Scale, Term::RelativeEntropy, Term::ExpectedScore},
       {"H = ∑ q_{ab} s_{ab}", "k ≈ \\frac{2}{\\sqrt{H}}"}}};
}

void BlockLesson::choose(int row, int column) {
  if (step() < Counts && column <= row) rows_ = {column, row + 1};
  if (step() >= Counts && column <= row) residues_ = {column, row};
  present();
}

void BlockLesson::showStep() {
  const WorkedBlock block(
      editor_->rows(), static_cast<Method>(method_->currentData().toInt()),
      clustering_->isChecked() ? threshold_->value() : kNoClustering,
      unit_->currentData().isValid() ? std::optional(unit_->currentData().toInt()) : std::nullopt);
  threshold_->setEnabled(clustering_->isChecked());
  if (rows_.second >= block.rows().rowCount()) rows_ = {0, 1};
  if (residues_.second >= block.residues().size()) residues_ = {0, 0};
  step() < Counts ? showRowPairs(block) : showResiduePairs(block);
}

void BlockLesson::showTables(std::vector<Grid> grids, size_t row, size_t column) {
  for (size_t index = 0; index < tables_.size(); ++index) {
    tables_[index]->setVisible(index < grids.size());
    if (index >= grids.size()) continue;
    grids[index].at(row, column).framed = true;
    tables_[index]->setGrid(std::move(grids[index]));
  }
}

void BlockLesson::showRowPairs(const WorkedBlock& block) {
  const Alignment& rows = block.rows();
  const QStringList titles{tr("Identical columns of each two rows"),
                           tr("Identical columns; linked rows are coloured"), tr("Weight of each two rows")};
  Grid table(titles[step()], countingLabels(rows.rowCount()).mid(1), countingLabels(rows.rowCount() - 1));
  for (size_t second = 1; second < rows.rowCount(); ++second) {
    for (size_t first = 0; first < second; ++first) {
      const RowPair pair(first, second);
      GridCell& cell = table.at(second - 1, first);
      cell.text = step() == Weights ? toQt(textOf(block.weight(pair))) : countText(block.identities(pair));
      if (step() == Clustering && block.areLinked(pair)) cell.tint = clusterTint(block, first);
      cell.faint = step() == Weights && block.weight(pair) == Fraction();
    }
  }
  showTables({table}, rows_.second - 1, rows_.first);

  Grid letters = step() == Identities
                     ? letterGrid(tr("Block"), rows)
                     : clusterGrid(tr("Clusters: %1").arg(toQt(writtenClusters(block))), block);
  for (size_t column = 0; column < rows.width(); ++column) {
    const bool agree = rows.row(rows_.first)[column] == rows.row(rows_.second)[column];
    for (size_t row = 0; row < rows.rowCount(); ++row) {
      const bool isChosen = row == rows_.first || row == rows_.second;
      GridCell& cell = letters.at(row, column);
      cell.framed = step() == Weights && isChosen;
      cell.faint = step() == Identities && !isChosen;
      if (step() == Identities && isChosen && agree) cell.tint = kInUseTint;
    }
  }
  letters_->setGrid(letters);
  if (step() == Identities) setFindings(workIdentities(block, rows_));
  if (step() == Clustering) setFindings(inTurn({workIdentities(block, rows_), workClusters(block)}));
  if (step() == Weights) setFindings(workWeight(block, rows_));
}

void BlockLesson::showResiduePairs(const WorkedBlock& block) {
  const ResiduePair pair(block.residues()[residues_.first], block.residues()[residues_.second]);
  Grid letters = letterGrid(tr("Cells that add to %1").arg(toQt(pairName(pair))), block.rows());
  for (const PairSighting& sighting : block.sightings(pair))
    for (const size_t column : sighting.columns)
      letters.at(sighting.rows.first, column).tint = letters.at(sighting.rows.second, column).tint =
          kInUseTint;
  letters_->setGrid(letters);

  const auto show = [&](std::vector<Grid> grids, const Working& working) {
    showTables(std::move(grids), residues_.second, residues_.first);
    setFindings(working);
  };
  const auto fractions = [&](const QString& title, auto valueOf) {
    return residueGrid(title, block.residues(),
                       [&](ResiduePair cell) { return toQt(textOf(std::invoke(valueOf, block, cell))); });
  };
  const auto numbers = [&](const QString& title, double CellSteps::*value, int decimals) {
    Grid grid = residueGrid(title, block.residues(), [&](ResiduePair cell) {
      return toQt(writtenDecimal(block.steps(cell).*value, decimals));
    });
    for (size_t row = 0; row < block.residues().size(); ++row)
      for (size_t column = 0; column <= row; ++column)
        grid.at(row, column).faint =
            block.odds({block.residues()[row], block.residues()[column]}) == Fraction();
    return grid;
  };

  if (step() == Counts || !block.matrix()) {
    show(
        {countGrid(tr("Weighted count of each pair"), block)},
        step() == Counts ? inTurn({workCount(block, pair), workTotal(block)}) : Working{block.whyNoMatrix()});
  } else if (step() == Frequencies) {
    show({fractions(tr("Observed"), &WorkedBlock::observed),
          fractions(tr("Expected by chance"), &WorkedBlock::expected)},
         inTurn({workFrequencies(block, pair), workObservedAndExpected(block, pair)}));
  } else if (step() == Odds) {
    show({fractions(tr("Odds"), &WorkedBlock::odds), numbers(tr("Bits"), &CellSteps::bits, 3)},
         workOdds(block, pair));
  } else {
    const std::optional<double> scale = block.matrix()->scale;
    show({numbers(tr("Bits × %1").arg(countText(*scale)), &CellSteps::scaled, 2),
          numbers(tr("Scores (%1)").arg(unitText(scale)), &CellSteps::score, 0)},
         inTurn({workScale(block), workScore(block, pair)}));
  }
}

}  // namespace

Lesson* makeBlockLesson(Workspace& workspace) {
  return new BlockLesson(workspace);
}

}  // namespace logodds
