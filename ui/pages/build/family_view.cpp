#include "ui/pages/build/family_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>

#include "core/report/figures/derivation_figures.h"
#include "ui/pages/common/alignment_view.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

/// The view draws lower case faintly, which here marks the columns that the block leaves out.
Alignment withOnlyBlockInCapitals(const Alignment& family, const BlockEvidence& block) {
  Alignment shown = family.withoutRows();
  std::string letters;
  for (size_t row = 0; row < family.rowCount(); ++row) {
    letters = family.row(row);
    for (size_t column = 0; column < letters.size(); ++column) {
      const bool inside = column >= block.firstColumn && column < block.firstColumn + block.width;
      letters[column] =
          static_cast<char>(inside ? std::toupper(letters[column]) : std::tolower(letters[column]));
    }
    shown.addRow(family.rowName(row), letters);
  }
  return shown;
}

}  // namespace

struct FamilyView::Picture {
  std::vector<BlockEvidence> blocks;
  size_t block = 0;
  Alignment alignment;
  AlignmentDetails details;
};

FamilyView::FamilyView(BuildSession& session)
    : BuildPanel(session,
                 {&BuildSession::dataChanged, &BuildSession::matrixChanged, &BuildSession::cellChanged}),
      heading_(headingLabel({})),
      caption_(quietLabel({}, "familyCaption")),
      view_(described(new AlignmentView, "familyAlignment", tr("The family's alignment"))),
      job_(session.workspace().jobs) {
  auto* back = described(new QPushButton(tr("← Matrix")), "backToMatrix", tr("Back to the matrix"),
                         tr("Back to the matrix (Esc)"));
  back->setShortcut(Qt::Key_Escape);
  setFocusProxy(view_);
  heading_->setObjectName("familyHeading");
  heading_->setWordWrap(false);
  heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  blocks_ = described(
      new QComboBox, "block", tr("Block"),
      tr("Each run of columns without a gap is clustered on its own. The count is its part in the cell."));
  blocks_->setSizeAdjustPolicy(QComboBox::AdjustToContents);

  auto* row = new QHBoxLayout;
  row->addWidget(back);
  row->addWidget(heading_, 1);
  row->addWidget(blocks_);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addLayout(row);
  layout->addWidget(view_, 1);
  layout->addWidget(caption_);

  connect(back, &QPushButton::clicked, this, &FamilyView::closed);
  connect(blocks_, &QComboBox::currentIndexChanged, this, [this](int block) {
    block_ = block;
    scrollsToMark_ = true;
    invalidate();
  });
  connect(&session, &BuildSession::cellChanged, this, [this] { setFamily(family_); });
  connect(&session, &BuildSession::dataChanged, this, [this] {
    block_.reset();
    if (this->session().database()) return;
    job_.cancel();
    emit closed();
  });
}

void FamilyView::setFamily(size_t family) {
  if (std::exchange(family_, family) != family) view_->clear();
  block_.reset();
  scrollsToMark_ = true;
  invalidate();
}

void FamilyView::refresh() {
  const auto clustered = session().clustered();
  if (!clustered) {
    job_.cancel();
    return caption_->setText(tr("Clustering…"));
  }
  heading_->setText(toQt(clustered->database().families[family_].name));
  job_.run(
      tr("Showing %1").arg(heading_->text()), Lane::Interactive,
      [clustered, family = family_, block = block_, options = session().options(),
       cell = session().cell()](Progress& progress) {
        return pictureOf(clustered->database().families[family],
                         evidenceIn(*clustered, family, options.method, options.threshold, cell.first,
                                    cell.second, progress),
                         block, cell);
      },
      [this](Picture picture) { showPicture(std::move(picture)); });
}

FamilyView::Picture FamilyView::pictureOf(const Alignment& family, std::vector<BlockEvidence> blocks,
                                          std::optional<size_t> block, std::pair<Code, Code> cell) {
  if (blocks.empty()) return {.alignment = withOnlyBlockInCapitals(family, {})};
  if (!block || *block >= blocks.size())
    block = std::ranges::max_element(blocks, {}, &BlockEvidence::count) - blocks.begin();
  const BlockEvidence& shown = blocks[*block];
  AlignmentDetails details{
      .markedColumns = shown.columns,
      .markMeaning =
          tr("This column adds to the count of %1.").arg(pairText(family.alphabet, cell.first, cell.second))};
  details.setGroups(shown.clusters);
  for (size_t row = 0; row < family.rowCount(); ++row)
    for (const size_t column : shown.columns)
      if (const Code code = family.alphabet.codeOf(family.row(row)[column]);
          code == cell.first || code == cell.second)
        details.markedCells.emplace_back(row, column);
  Alignment alignment = withOnlyBlockInCapitals(family, shown);
  return {std::move(blocks), *block, std::move(alignment), std::move(details)};
}

void FamilyView::showPicture(Picture picture) {
  const QSignalBlocker quiet(blocks_);
  blocks_->clear();
  for (const BlockEvidence& block : picture.blocks)
    blocks_->addItem(tr("Columns %1–%2: count %3")
                         .arg(countText(block.firstColumn + 1), countText(block.firstColumn + block.width),
                              toQt(weightMessage(block.count))));
  blocks_->setCurrentIndex(picture.block);
  blocks_->setVisible(picture.blocks.size() > 1);
  view_->setAlignment(std::move(picture.alignment), std::move(picture.details));
  if (picture.blocks.empty())
    return caption_->setText(tr("This method counts none of the family's columns."));

  // The block stays while the slider moves, so that one can watch its clusters merge.
  block_ = picture.block;
  const BlockEvidence& block = picture.blocks[picture.block];
  const QString rows = countText(view_->details().rowOrder.size());
  const QString clusters = countText(block.clusters.size());
  const QString pair = pairText(session().alphabet(), session().cell().first, session().cell().second);
  caption_->setText(block.columns.empty()
                        ? tr("Rows: %1. Clusters: %2. No column adds to %3.").arg(rows, clusters, pair)
                        : tr("Rows: %1. Clusters: %2. The marked columns (keys N, P) add %4 to %3.")
                              .arg(rows, clusters, pair, toQt(weightMessage(block.count))));
  if (!std::exchange(scrollsToMark_, false)) return;
  view_->showCell(block.clusters[0][0], block.columns.empty() ? block.firstColumn : block.columns.front());
}

}  // namespace logodds
