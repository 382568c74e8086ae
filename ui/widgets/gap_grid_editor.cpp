#include "ui/widgets/gap_grid_editor.h"

#include <QComboBox>
#include <QLineEdit>
#include <QToolTip>

#include "core/align/pairwise/query.h"
#include "core/base/error.h"
#include "core/base/integer_range.h"
#include "core/study/papers/ready_studies.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

/// In the order of the combo box.
std::vector<GapGrid> gridPresets() {
  return {{}, {.grows = true}, hessGrid(), keulGrid()};
}

QString rangeText(const std::vector<int>& costs) {
  QStringList runs;
  for (size_t first = 0, last = 0; first < costs.size(); first = ++last) {
    while (last + 1 < costs.size() && costs[last + 1] == costs[last] + 1) ++last;
    runs << (first == last ? QString::number(costs[first])
                           : QStringLiteral("%1..%2").arg(costs[first]).arg(costs[last]));
  }
  return runs.join(',');
}

}  // namespace

GapGridEditor::GapGridEditor(QWidget* parent)
    : QWidget(parent),
      preset_(described(
          new QComboBox, "gapPreset", tr("Gap costs to try"),
          tr("Every opening cost is tried with every extension cost, in matrix units. To find the best, each "
             "matrix gets a grid that suits its unit and grows until the best setting is inside."))),
      opens_(described(new QLineEdit, "gapOpens", tr("Open"),
                       tr("Gap opening costs, such as 5..20 or 9,11,13"))),
      extends_(
          described(new QLineEdit, "gapExtends", tr("Extend"), tr("Gap extension costs, such as 1..3"))) {
  preset_->addItems(
      {tr("Each matrix's default"), tr("Find the best"), tr("Hess et al. 2016"), tr("Keul et al. 2017")});
  preset_->setPlaceholderText(tr("Your own grid"));
  opens_->setPlaceholderText(tr("e.g. %1").arg("9..13"));
  extends_->setPlaceholderText(tr("e.g. %1").arg("1,2"));
  fillWith(this, withHint(preset_, controlPair(opens_, extends_)));
  setFocusProxy(preset_);
  connect(preset_, &QComboBox::currentIndexChanged, this, [this](int index) {
    grid_ = gridPresets().at(index);
    display();
    emit chosen();
  });
  for (QLineEdit* edit : {opens_, extends_})
    connect(edit, &QLineEdit::editingFinished, this, [this, edit] { readRanges(edit); });
  display();
}

void GapGridEditor::setGrid(const GapGrid& grid) {
  // What a person is typing stays, unless the grid itself is another.
  if (std::exchange(grid_, grid) != grid) display();
}

void GapGridEditor::readRanges(QLineEdit* edited) {
  const auto costsIn = [](const QLineEdit* edit, int whenEmpty) {
    const std::string text = edit->text().remove(' ').toStdString();
    return text.empty() ? std::vector{whenEmpty}
                        : parseIntegerRange(text, edit->accessibleName().toStdString());
  };
  const GapGrid before = grid_;
  try {
    GapGrid typed{.grows = before.grows};  // leaving an empty field changes nothing
    if (!edited->text().isEmpty())
      typed = {costsIn(opens_, GapCosts().open), costsIn(extends_, GapCosts().extend)};
    for (const GapCosts gaps : typed.settings({})) checkGapCosts(gaps);
    grid_ = std::move(typed);
  } catch (const Error& error) {
    QToolTip::showText(edited->mapToGlobal(edited->rect().bottomLeft()), plainTip(toQt(error.message())),
                       edited);
  }
  display();
  if (grid_ != before) emit chosen();
}

void GapGridEditor::display() {
  const std::vector<GapGrid> presets = gridPresets();
  const auto preset = std::ranges::find(presets, grid_);
  const QSignalBlocker quiet(preset_);
  preset_->setCurrentIndex(preset == presets.end() ? -1 : static_cast<int>(preset - presets.begin()));
  opens_->setText(rangeText(grid_.opens));
  extends_->setText(rangeText(grid_.extends));
}

}  // namespace logodds
