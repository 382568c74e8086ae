#include "ui/widgets/pickers.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QWidgetAction>

#include "core/matrix/matrix_library.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

/// The study's own names come first.
QStringList choicesOf(const Document& document, StudyPart part) {
  QStringList names = document.names(part);
  if (part == StudyPart::Matrix) names << toQt(builtInMatrixNames()) << toQt(downloadedMatrixNames());
  names.removeDuplicates();
  return names;
}

/// Roomy rows that are ticked by a click anywhere on them.
class TickedRows : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return QStyledItemDelegate::sizeHint(option, index) + QSize(0, 6);
  }

 protected:
  bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override {
    if (event->type() != QEvent::MouseButtonRelease)
      return QStyledItemDelegate::editorEvent(event, model, option, index);
    const bool isTicked = index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    return model->setData(index, isTicked ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
  }
};

}  // namespace

ItemPicker::ItemPicker(Document& document, StudyPart part, QWidget* parent)
    : QComboBox(parent), document_(document), part_(part) {
  setMaxVisibleItems(24);
  setMinimumContentsLength(10);
  setSizeAdjustPolicy(AdjustToContents);
  fill();
  connect(&document, &Document::changed, this, &ItemPicker::fill);
  connect(this, &QComboBox::currentIndexChanged, this, [this] {
    if (!isSetting_) emit chosen();
  });
}

void ItemPicker::setName(const std::string& name) {
  const QScopedValueRollback setting(isSetting_, true);
  if (const int index = findText(toQt(name)); index >= 0 && !name.empty()) setCurrentIndex(index);
}

void ItemPicker::showPopup() {
  fill();  // a download may have ended
  view()->setMinimumWidth(view()->sizeHintForColumn(0) + 30);
  QComboBox::showPopup();
}

void ItemPicker::fill() {
  const QStringList choices = choicesOf(document_, part_);
  const QStringList own = document_.names(part_);
  const QStringList ownBefore = std::exchange(own_, own);
  if (std::exchange(listed_, choices) == choices) return;

  const QScopedValueRollback setting(isSetting_, true);
  QString wanted = currentText();
  // A name gone from a list of the same length has been changed.
  if (own.size() == ownBefore.size() && !own.contains(wanted))
    wanted = own.value(ownBefore.indexOf(wanted), wanted);
  clear();
  addItems(choices);
  setCurrentText(wanted);
  if (!own.isEmpty() && own.size() < count()) insertSeparator(static_cast<int>(own.size()));
}

ItemListPicker::ItemListPicker(Document& document, StudyPart part, QWidget* parent)
    : QPushButton(parent), document_(document), part_(part), list_(new QListWidget) {
  list_->setFrameShape(QFrame::NoFrame);
  list_->setItemDelegate(new TickedRows(list_));
  setMenu(new QMenu(this));
  auto* holder = new QWidgetAction(this);
  holder->setDefaultWidget(list_);
  menu()->addAction(holder);
  fill();
  connect(&document, &Document::changed, this, &ItemListPicker::fill);
  connect(menu(), &QMenu::aboutToShow, this, [this] {
    fill();
    list_->setAccessibleName(accessibleName());
    list_->setFixedSize(std::max(width(), list_->sizeHintForColumn(0) + 30),
                        std::clamp(list_->count(), 1, 18) * std::max(list_->sizeHintForRow(0), 16) + 4);
    QResizeEvent resized(menu()->size(), menu()->size());
    QCoreApplication::sendEvent(menu(), &resized);  // makes the menu measure the list again
    list_->setFocus();
  });
  connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
    chosen_.removeAll(item->text());
    if (item->checkState() == Qt::Checked) chosen_ << item->text();
    showNames();
    emit chosen();
  });
}

Names ItemListPicker::names() const {
  Names names;
  for (const QString& name : chosen_) names.push_back(name.toStdString());
  return names;
}

void ItemListPicker::setNames(const Names& names) {
  chosen_ = toQt(names);
  fill();
}

void ItemListPicker::fill() {
  const QStringList choices = choicesOf(document_, part_);
  const QSet<QString> known(choices.begin(), choices.end());
  chosen_.removeIf([&](const QString& name) { return !known.contains(name); });
  const QSet<QString> ticked(chosen_.begin(), chosen_.end());
  const QSignalBlocker quiet(list_);
  // Items are kept, as this may run inside the signal of one of them.
  while (list_->count() > choices.size()) delete list_->takeItem(list_->count() - 1);
  for (int row = 0; row < choices.size(); ++row) {
    QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
    item->setText(choices[row]);
    item->setCheckState(ticked.contains(choices[row]) ? Qt::Checked : Qt::Unchecked);
  }
  showNames();
}

void ItemListPicker::showNames() {
  QString first = fontMetrics().elidedText(chosen_.value(0, tr("Choose…")), Qt::ElideRight,
                                           fontMetrics().averageCharWidth() * 24);
  first.replace('&', "&&");
  setText(chosen_.size() > 1 ? tr("%1 and %2 more").arg(first, QString::number(chosen_.size() - 1)) : first);
}

GapPicker::GapPicker(QWidget* parent)
    : QWidget(parent),
      open_(described(new QSpinBox, "gapOpen", tr("Gap opening cost"))),
      extend_(described(new QSpinBox, "gapExtend", tr("Gap extension cost"))) {
  describeControl(
      this, "gaps", tr("Gaps"),
      tr("Opening and extension cost in matrix units: a gap of length k costs open + k × extend."));
  open_->setRange(0, 999);
  extend_->setRange(0, 99);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(3);
  layout->addWidget(open_);
  layout->addWidget(new QLabel(QStringLiteral("/")));
  layout->addWidget(extend_);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
  setFocusProxy(open_);
  setGaps({});
  for (QSpinBox* box : {open_, extend_}) connect(box, &QSpinBox::valueChanged, this, &GapPicker::chosen);
}

GapCosts GapPicker::gaps() const {
  return {open_->value(), extend_->value()};
}

void GapPicker::setGaps(GapCosts gaps) {
  const QSignalBlocker quiet(this);
  open_->setValue(gaps.open);
  extend_->setValue(gaps.extend);
}

}  // namespace logodds
