#include <QSplitter>

#include "core/study/document/source_families.h"
#include "core/teach/method_differences.h"
#include "ui/pages/learn/cell_grid_view.h"
#include "ui/pages/learn/computed.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/pages/learn/typed_input.h"
#include "ui/plots/chart_plot.h"

namespace logodds {
namespace {

/// CorBLOSUM stands for the three methods that cut blocks, as its weights are those of PFASUM.
constexpr std::array kGapMethods{Method::Corblosum, Method::Pfasum};

using SharedFamilies = std::shared_ptr<const FamilyDatabase>;

class GapsLesson : public Lesson {
  Q_DECLARE_TR_FUNCTIONS(GapsLesson)

 public:
  explicit GapsLesson(Workspace& workspace);
  [[nodiscard]] std::vector<LessonStep> steps() const override;

 protected:
  void showStep() override;

 private:
  void showCellsKept();
  void showColumn();
  void showDatabase();

  BlockEditor* editor_ = new BlockEditor(
      "gapped", "MKVLBAGW--ESIRK-LY\nMRILNSGWPDDTVKQALF\nLKVMDXGF-NZSLRE-IY\n-HAINAAYGSEAJREGMW",
      TypedLetters::GappedProtein);
  QSpinBox* threshold_ = thresholdBox("gapsThreshold");
  QSpinBox* minWidth_ = minWidthBox("gapsMinWidth");
  std::array<CellGridView*, 2> views_{new CellGridView("upperCells", tr("Upper table")),
                                      new CellGridView("lowerCells", tr("Lower table"))};
  size_t column_ = 4;

  DatabasePicker* database_ = new DatabasePicker(workspace().document);
  QSpinBox* databaseMinWidth_ = minWidthBox("databaseMinWidth");
  ChartPlot* chart_ = new ChartPlot("blockShares", tr("Residues in blocks, by family"));
  Computed<SharedFamilies, AlignmentSource> families_{*this, familiesOf};
  Computed<BlockShares, SharedFamilies, int> shares_{
      *this, [](const SharedFamilies& families, const int& minWidth, Progress& progress) {
        return blockShares(*families, minWidth, progress);
      }};

  QStackedWidget* panes_ =
      paneStack({figurePane({threshold_, minWidth_, nullptr},
                            splitter(Qt::Vertical, {{editor_, 9}, {views_[0], 10}, {views_[1], 10}})),
                 figurePane({database_, databaseMinWidth_, nullptr}, chart_)});
};

GapsLesson::GapsLesson(Workspace& workspace) : Lesson(workspace) {
  fillWith(this, panes_);
  follow({editor_->field(), threshold_, minWidth_, database_, databaseMinWidth_});
  connect(views_[0], &CellGridView::cellChosen, this, [this](int /*row*/, int column) {
    column_ = column;
    present();
  });
}

std::vector<LessonStep> GapsLesson::steps() const {
  return {
      {tr("What a gap costs the count"),
       {tr("The BLOSUM methods count only blocks. One gap in one row discards the whole column, and the "
           "columns between two gaps go too if they are few."),
        tr("PFASUM takes the whole alignment and skips only the gaps themselves. So it also learns from the "
           "variable regions.")},
       tr("Replace a letter of the fourth column with a gap."),
       {Term::Block, Term::Blosum, Term::Pfasum}},
      {tr("Uncertain letters"),
       {tr("The BLOSUM methods read B as D and Z as E, and skip J and X."),
        tr("PFASUM shares a pair equally among the residues that its letters may stand for. It also divides "
           "a family's counts by its number of rows, to hold large families back.")},
       tr("Click a column with B, Z, J, X or a gap."),
       {Term::AmbiguityCode, Term::PairCount, Term::Pfasum}},
      {tr("In a real database"),
       {tr("The more rows a family has, the likelier it is that one of them has a gap in any given column."),
        tr("So blocks tend to keep least of the families that could tell most. Each point is one family; "
           "PFASUM uses all the residues of each.")},
       tr("Raise the narrowest block, or point at a family."),
       {Term::Family, Term::Block}}};
}

void GapsLesson::showStep() {
  panes_->setCurrentIndex(step() == 2);
  threshold_->setEnabled(step() == 1);
  if (step() == 0) showCellsKept();
  if (step() == 1) showColumn();
  if (step() == 2) showDatabase();
}

void GapsLesson::showCellsKept() {
  QStringList findings;
  for (size_t index = 0; index < kGapMethods.size(); ++index) {
    const QString name = index == 0 ? "BLOSUM" : "PFASUM";
    const std::vector<bool> kept = cellsKept(editor_->rows(), kGapMethods[index], minWidth_->value());
    Grid grid = letterGrid(tr("What %1 keeps").arg(name), editor_->rows());
    for (size_t cell = 0; cell < kept.size(); ++cell) {
      grid.cells[cell].faint = !kept[cell];
      if (kept[cell]) grid.cells[cell].tint = kInUseTint;
    }
    views_[index]->setGrid(grid);
    findings << tr("Letters that %1 keeps: %2").arg(name, countText(std::ranges::count(kept, true)));
  }
  setFindings(findings);
}

void GapsLesson::showColumn() {
  const Alignment& rows = editor_->rows();
  column_ = std::min(column_, rows.width() - 1);
  Grid letters = letterGrid(tr("Alignment"), rows);
  for (size_t row = 0; row < rows.rowCount(); ++row) letters.at(row, column_).tint = kInUseTint;
  letters.at(0, column_).framed = true;
  views_[0]->setGrid(letters);

  std::array<ExactTally, 2> tallies;
  QStringList methods;
  QStringList findings;
  for (size_t index = 0; index < tallies.size(); ++index) {
    tallies[index] =
        tallyOfColumn(rows, column_, kGapMethods[index], threshold_->value(), minWidth_->value());
    methods << toQt(rulesOf(kGapMethods[index]).name);
    findings << tr("%1 counts %2 in all from column %3.")
                    .arg(methods.last(), toQt(textOf(tallies[index].total())), countText(column_ + 1));
  }
  std::vector<ResiduePair> pairs = pairsOf(kResidues);
  std::erase_if(pairs, [&](ResiduePair pair) {
    return tallies[0].count(pair) == Fraction() && tallies[1].count(pair) == Fraction();
  });
  std::ranges::stable_sort(pairs, std::greater(),
                           [&](ResiduePair pair) { return decimalOf(tallies[1].count(pair)); });
  QStringList names;
  for (const ResiduePair& pair : pairs) names << toQt(pairName(pair));
  Grid counts(tr("Counts from column %1").arg(column_ + 1), methods, names);
  for (size_t index = 0; index < tallies.size(); ++index) {
    for (size_t place = 0; place < pairs.size(); ++place) {
      const Fraction count = tallies[index].count(pairs[place]);
      counts.at(index, place) = {.text = toQt(textOf(count)), .faint = count == Fraction()};
    }
  }
  views_[1]->setGrid(counts);
  setFindings(findings);
}

void GapsLesson::showDatabase() {
  if (!families_.isReadyFor(database_->source()) ||
      !shares_.isReadyFor(*families_, databaseMinWidth_->value()))
    return;
  constexpr size_t kMostLabelled = 40;
  ChartSeries points{.kind = ChartSeries::Kind::Points,
                     .emphasised = shares_->families.size() <= kMostLabelled};
  for (const BlockShare& family : shares_->families) {
    points.x.push_back(static_cast<double>(family.rows));
    points.y.push_back(family.percent());
    (points.emphasised ? points.labels : points.tips).emplace_back(toQt(family.name));
  }
  chart_->setData({.x = {.title = tr("Rows of the family"), .logarithmic = true},
                   .y = {.title = tr("Residues that lie in blocks (%)"), .lowest = -3, .highest = 106},
                   .series = {points},
                   .guides = {{ChartGuide::Kind::Horizontal, 100, "PFASUM"}}});
  setFindings({tr("Blocks hold %1 of the %2 residues, which is %3%.")
                   .arg(countText(shares_->all.residuesKept), countText(shares_->all.residues),
                        numberText(shares_->all.percent(), 1, 'f')),
               tr("Families without any block: %1 of %2.")
                   .arg(countText(shares_->familiesWithoutBlocks), countText(shares_->families.size()))});
}

}  // namespace

Lesson* makeGapsLesson(Workspace& workspace) {
  return new GapsLesson(workspace);
}

}  // namespace logodds
