#include "ui/widgets/controls.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

#include "ui/state/text.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

constexpr const char* kMainProperty = "isMain";

/// Null for a control that speaks for itself.
QLabel* titleLabelOf(QWidget* control) {
  const bool speaksForItself =
      (qobject_cast<QAbstractButton*>(control) && !control->inherits("logodds::ItemListPicker")) ||
      qobject_cast<QLabel*>(control);
  if (speaksForItself || control->accessibleName().isEmpty()) return nullptr;
  auto* label = new QLabel(control->accessibleName());
  label->setBuddy(control);
  label->setToolTip(control->toolTip());
  label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

/// As wide as the column, whatever it holds.
QWidget* belowItsTitle(QWidget* control) {
  QSizePolicy policy = control->sizePolicy();
  if (policy.horizontalPolicy() != QSizePolicy::Maximum) policy.setHorizontalPolicy(QSizePolicy::Ignored);
  control->setSizePolicy(policy);
  QLabel* title = titleLabelOf(control);
  if (!title) return control;
  title->setWordWrap(true);
  QWidget* both = stacked({title, control});
  both->layout()->setSpacing(kTightSpace);
  return both;
}

}  // namespace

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
    if (QLabel* label = titleLabelOf(control)) {
      if (row->count() > 0) row->addSpacing(kSpace);
      label->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
      row->addWidget(label);
    }
    row->addWidget(control);
  }
  return row;
}

QWidget* controlColumn(std::initializer_list<QWidget*> controls) {
  auto* widget = new QWidget;
  for (QWidget* control : controls) fillWith(widget, belowItsTitle(control));
  widget->layout()->setSpacing(kSpace + kTightSpace);
  return widget;
}

QWidget* controlPair(QWidget* left, QWidget* right) {
  auto* widget = new QWidget;
  auto* row = new QHBoxLayout(widget);
  for (QWidget* control : {left, right}) row->addWidget(belowItsTitle(control), 1, Qt::AlignBottom);
  return widget;
}

QWidget* withHint(QWidget* control, QWidget* hint) {
  QWidget* both = controlColumn({control, hint});
  both->layout()->setSpacing(kTightSpace);
  return both;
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
  bold.setWeight(QFont::Medium);
  label->setFont(bold);
  return label;
}

QLabel* quietLabel(const QString& text, const QString& name) {
  QLabel* label = plainLabel(text, name);
  label->setForegroundRole(QPalette::PlaceholderText);
  return label;
}

QPushButton* plainButton(const QString& name, const QString& text, const QString& tip) {
  return described(new QPushButton(text), name, {}, tip);
}

QPushButton* mainButton(const QString& name, const QString& text, const QString& icon, const QString& tip) {
  QPushButton* button = plainButton(name, text, tip);
  button->setProperty(kMainProperty, true);
  if (!icon.isEmpty()) button->setIcon(themedIcon(icon, QPalette::HighlightedText));
  setType(button, Type::Control, QFont::Medium);
  return button;
}

bool isMainButton(const QWidget* widget) {
  return widget && widget->property(kMainProperty).toBool();
}

QPushButton* quietButton(const QString& name, const QString& text, const QString& tip) {
  QPushButton* button = plainButton(name, text, tip);
  button->setFlat(true);
  button->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
  button->setCursor(Qt::PointingHandCursor);
  return button;
}

QToolButton* menuButtonOf(QWidget* widget, const QString& icon) {
  widget->setContextMenuPolicy(Qt::ActionsContextMenu);
  const QString title = QCoreApplication::translate("Controls", "Copy, export and more");
  auto* button = described(new QToolButton(widget), "cornerMenu", title, title);
  setType(button, Type::Control);
  button->setIcon(themedIcon(icon, QPalette::PlaceholderText));
  button->setAutoRaise(true);
  button->setFocusPolicy(Qt::NoFocus);  // the menu key opens the same
  QObject::connect(button, &QToolButton::clicked, widget, [widget, button] {
    QMenu::exec(widget->actions(), button->mapToGlobal(button->rect().bottomLeft()));
  });
  return button;
}

void addCornerMenu(QAbstractScrollArea* view) {
  view->setFrameShape(QFrame::NoFrame);
  view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  view->addScrollBarWidget(menuButtonOf(view, "three-dots-vertical"), Qt::AlignTop);
}

QTabBar* tabRow(const QString& name, const QString& title, const QStringList& tabs) {
  auto* row = described(new QTabBar, name, title);
  row->setExpanding(false);
  for (const QString& tab : tabs) row->addTab(tab);
  return row;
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
