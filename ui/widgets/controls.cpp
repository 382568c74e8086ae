#include "ui/widgets/controls.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>

#include "ui/state/text.h"

namespace logodds {

void describeControl(QWidget* control, const QString& name, const QString& title, const QString& tip) {
  control->setObjectName(name);
  control->setAccessibleName(title);
  if (tip.isEmpty()) return;
  control->setAccessibleDescription(tip);
  control->setToolTip(plainTip(tip));
}

QHBoxLayout* controlRow(std::initializer_list<QWidget*> controls) {
  auto* row = new QHBoxLayout;
  for (QWidget* control : controls) {
    if (!control) {
      row->addStretch(1);
      continue;
    }
    const auto* button = qobject_cast<QAbstractButton*>(control);
    const bool speaksForItself =
        (button && !button->inherits("logodds::ItemListPicker")) || qobject_cast<QLabel*>(control);
    if (!speaksForItself && !control->accessibleName().isEmpty()) {
      if (row->count() > 0) row->addSpacing(8);
      auto* label = new QLabel(control->accessibleName());
      label->setBuddy(control);
      label->setToolTip(control->toolTip());
      label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
      row->addWidget(label);
    }
    row->addWidget(control);
  }
  return row;
}

QWidget* sideBySide(std::initializer_list<QWidget*> controls) {
  auto* widget = new QWidget;
  widget->setLayout(controlRow(controls));
  widget->layout()->setContentsMargins({});
  return widget;
}

QWidget* stacked(std::initializer_list<QWidget*> parts) {
  auto* widget = new QWidget;
  for (QWidget* part : parts) fillWith(widget, part);
  return widget;
}

void fillWith(QWidget* frame, QWidget* content) {
  if (!frame->layout()) (new QVBoxLayout(frame))->setContentsMargins({});
  frame->layout()->addWidget(content);
}

QLabel* plainLabel(const QString& text, const QString& name) {
  auto* label = new QLabel;
  label->setObjectName(name);
  label->setTextFormat(Qt::PlainText);
  label->setTextInteractionFlags(Qt::TextSelectableByMouse);
  label->setWordWrap(true);
  label->setText(text);
  return label;
}

QLabel* headingLabel(const QString& text) {
  QLabel* label = plainLabel(text);
  QFont bold;  // only the weight is set, so the size still follows presentation mode
  bold.setBold(true);
  label->setFont(bold);
  return label;
}

void setChoices(QComboBox* box, const QStringList& choices) {
  QStringList listed;
  for (int index = 0; index < box->count(); ++index) listed << box->itemText(index);
  if (listed == choices) return;
  const QSignalBlocker quiet(box);
  const QString before = box->currentText();
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->clear();
  box->addItems(choices);
  box->setCurrentText(before);
}

QSplitter* splitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes) {
  auto* result = new QSplitter(orientation);
  result->setChildrenCollapsible(false);
  result->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
  QList<int> sizes;
  for (const auto& [pane, weight] : panes) {
    result->addWidget(pane);
    sizes << weight * 10000;  // more than any screen, so all are scaled down alike
  }
  result->setSizes(sizes);
  return result;
}

}  // namespace logodds
