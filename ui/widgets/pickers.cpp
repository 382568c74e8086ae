#include "ui/widgets/pickers.h"

#include <QCoreApplication>
#include <QHBoxLayout>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QStyleOption>
#include <QStyledItemDelegate>
#include <QWidgetAction>

#include "core/base/error.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/matrix_library.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

/// The study's own names come first.
QStringList choicesOf(const Document& document, StudyPart part, std::optional<Alphabet> alphabet) {
  if (alphabet) return toQt(matricesFor(document.study(), *alphabet));
  QStringList names = document.names(part);
  if (part != StudyPart::Matrix) return names;
  names << toQt(builtInMatrixNames()) << toQt(downloadedMatrixNames());
  std::vector others{Alphabet::threeDi(), Alphabet::dna()};
  for (const StudyMatrix& matrix : document.study().matrices) others.push_back(matrix.alphabet);
  for (const Alphabet other : others)
    if (!other.isProtein()) names << toQt(builtInMatrixNames(other));
  names.removeDuplicates();
  return names;
}

QIcon dotOf(const Document& document, StudyPart part, const QString& name) {
  if (part != StudyPart::Matrix) return {};
  const auto place = colourPlaceOf(document.study(), name.toStdString());
  return place ? seriesDot(*place) : QIcon();
}

/// Adds its title to a downloaded matrix, whose name may be a mere accession number. That takes reading it,
/// so it waits until the row is drawn.
class TitledRows : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QStyledItemDelegate::paint(painter, option, index);
    const QString name = index.data().toString();
    if (name.isEmpty()) {
      painter->fillRect(option.rect.x(), option.rect.center().y(), option.rect.width(), 1,
                        option.palette.mid());
      return;
    }
    if (!titles_.contains(name)) titles_[name] = titleOfDownloaded(name.toStdString());
    const QRect room = option.rect.adjusted(sizeHint(option, index).width() + kSpace, 0, 0, 0);
    painter->setPen(option.palette.placeholderText().color());
    painter->drawText(room, Qt::AlignVCenter,
                      option.fontMetrics.elidedText(titles_[name], Qt::ElideRight, room.width()));
  }

  [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    return index.data().toString().isEmpty() ? QSize(0, kSpace)
                                             : QStyledItemDelegate::sizeHint(option, index);
  }

 private:
  static QString titleOfDownloaded(const std::string& name) {
    if (std::ranges::count(builtInMatrixNames(), name) > 0 || !isMatrixName(name)) return {};
    try {
      return toQt(titleOf(loadMatrix(name)));
    } catch (const Error& error) {
      return toQt(error.message());
    }
  }

  mutable QHash<QString, QString> titles_;
};

/// Wide enough for the names, and for titles if there may be any.
int widthOfList(const QAbstractItemView& list, StudyPart part) {
  const bool hasTitles = part == StudyPart::Matrix && !downloadedMatrixNames().empty();
  return list.sizeHintForColumn(0) + 2 * kWideSpace +
         (hasTitles ? 40 * list.fontMetrics().averageCharWidth() : 0);
}

/// Rows that are ticked by a click anywhere on them.
class TickedRows : public TitledRows {
 public:
  using TitledRows::TitledRows;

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
  setItemDelegate(new TitledRows(this));
  setMinimumContentsLength(10);
  setSizeAdjustPolicy(AdjustToContents);
  fill();
  connect(&document, &Document::changed, this, &ItemPicker::fill);
  connect(this, &QComboBox::currentIndexChanged, this, [this] {
    if (!isSetting_ && currentData().toBool()) return askForScores();
    last_ = currentText();
    if (!isSetting_) emit chosen();
  });
}

void ItemPicker::setName(const std::string& name) {
  const QScopedValueRollback setting(isSetting_, true);
  if (const int index = findText(toQt(name)); index >= 0 && !name.empty()) setCurrentIndex(index);
}

void ItemPicker::showPopup() {
  fill();  // a download may have ended
  view()->setMinimumWidth(widthOfList(*view(), part_));
  QComboBox::showPopup();
}

void ItemPicker::fill() {
  const QStringList choices = choicesOf(document_, part_, alphabet_);
  QStringList own = document_.names(part_);
  own.removeIf([&](const QString& name) { return !choices.contains(name); });
  const QStringList ownBefore = std::exchange(own_, own);
  if (std::exchange(listed_, choices) == choices) return;

  const QScopedValueRollback setting(isSetting_, true);
  QString wanted = currentText();
  // A name gone from a list of the same length has been changed.
  if (own.size() == ownBefore.size() && !own.contains(wanted))
    wanted = own.value(ownBefore.indexOf(wanted), wanted);
  clear();
  addItems(choices);
  for (int row = 0; row < count(); ++row) setItemIcon(row, dotOf(document_, part_, choices[row]));
  setCurrentText(wanted);
  if (!own.isEmpty() && own.size() < count()) insertSeparator(static_cast<int>(own.size()));
  if (alphabet_ && !alphabet_->isProtein()) addItem(tr("Match and mismatch…"), true);
}

void ItemPicker::setAlphabet(Alphabet alphabet, const std::string& taken) {
  if (std::exchange(alphabet_, alphabet) == alphabet) return;
  const QString before = currentText();
  fill();
  if (listed_.contains(before)) return setName(before.toStdString());
  QStringList wanted = QStringList{toQt(usualMatrixName(alphabet))} + listed_;
  wanted.removeAll(toQt(taken));
  setName(wanted.value(0).toStdString());
}

void ItemPicker::askForScores() {
  setName(last_.toStdString());
  const QString title = tr("Match and Mismatch");
  const QString typed = QInputDialog::getText(this, title, tr("The scores of a match and of a mismatch"),
                                              QLineEdit::Normal, "+2/-1");
  if (typed.isEmpty()) return;
  try {
    const auto matrix = matchMismatchMatrix(typed.trimmed().toStdString(), *alphabet_);
    if (!matrix) throw Error(Message::tr("Write the two scores as in +2/-1"));
    std::string name;
    document_.edit(tr("Add %1").arg(toQt(matrix->name)),
                   [&](Study& study) { name = includeMatrix(study, {*matrix}); });
    setName(name);
    emit chosen();
  } catch (const Error& error) {
    QMessageBox::warning(this, title, plainTip(toQt(error.message())));
  }
}

ItemListPicker::ItemListPicker(Document& document, StudyPart part, QWidget* parent)
    : QPushButton(parent), document_(document), part_(part), list_(new QListWidget) {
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
    list_->setFixedSize(std::max(width(), widthOfList(*list_, part_)),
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

void ItemListPicker::setAlphabet(Alphabet alphabet) {
  if (std::exchange(alphabet_, alphabet) != alphabet) fill();
}

void ItemListPicker::fill() {
  const QStringList choices = choicesOf(document_, part_, alphabet_);
  const QSet<QString> known(choices.begin(), choices.end());
  chosen_.removeIf([&](const QString& name) { return !known.contains(name); });
  const QSet<QString> ticked(chosen_.begin(), chosen_.end());
  const QSignalBlocker quiet(list_);
  // Items are kept, as this may run inside the signal of one of them.
  while (list_->count() > choices.size()) delete list_->takeItem(list_->count() - 1);
  for (int row = 0; row < choices.size(); ++row) {
    QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
    item->setText(choices[row]);
    item->setIcon(dotOf(document_, part_, choices[row]));
    item->setCheckState(ticked.contains(choices[row]) ? Qt::Checked : Qt::Unchecked);
  }
  showNames();
}

void ItemListPicker::showNames() {
  constexpr qsizetype kMostLines = 6;
  lines_ = chosen_.isEmpty() ? QStringList{tr("Choose…")} : chosen_;
  if (lines_.size() > kMostLines)
    lines_ = lines_.first(kMostLines - 1) << tr("and %1 more").arg(lines_.size() - kMostLines + 1);
  setText(lines_.join(", ").replace('&', "&&"));  // for screen readers
  updateGeometry();
}

QSize ItemListPicker::sizeHint() const {
  return {24 * fontMetrics().averageCharWidth(),
          static_cast<int>(lines_.size()) * (fontMetrics().height() + kTightSpace) + kSpace};
}

void ItemListPicker::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  QStyleOptionButton option;
  initStyleOption(&option);
  style()->drawControl(QStyle::CE_PushButtonBevel, &option, &painter, this);
  QRect line(kSpace, kTightSpace, width() - 2 * kWideSpace, fontMetrics().height() + kTightSpace);
  for (const QString& name : lines_) {
    const QIcon dot = dotOf(document_, part_, name);
    dot.paint(&painter, line.x() - 2, line.y(), kWideSpace, line.height());
    const QRect room =
        line.adjusted(part_ == StudyPart::Matrix && !chosen_.isEmpty() ? kWideSpace + 2 : 0, 0, 0, 0);
    painter.drawText(room, Qt::AlignVCenter, fontMetrics().elidedText(name, Qt::ElideRight, room.width()));
    line.translate(0, line.height());
  }
}

GapPicker::GapPicker(QWidget* parent)
    : QWidget(parent),
      open_(described(new QSpinBox, "gapOpen", tr("Gap opening cost"))),
      extend_(described(new QSpinBox, "gapExtend", tr("Gap extension cost"))) {
  describeControl(
      this, "gaps", tr("Gap costs (open / extend)"),
      tr("Opening and extension cost in matrix units: a gap of length k costs open + k × extend."));
  open_->setRange(0, 999);
  extend_->setRange(0, 99);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(kTightSpace);
  layout->addWidget(open_, 1);
  layout->addWidget(new QLabel(QStringLiteral("/")));
  layout->addWidget(extend_, 1);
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
