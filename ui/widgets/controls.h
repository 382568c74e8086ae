#pragma once

#include <QSplitter>

#include <initializer_list>

class QAbstractScrollArea;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QTabBar;
class QToolButton;

// Small helpers that keep the pages alike.
namespace logodds {

void describeControl(QWidget* control, const QString& name, const QString& title, const QString& tip);

/// Gives a control its object name, its title (the accessible name, and its label in a controlRow) and a
/// tooltip:  auto* box = described(new QSpinBox, "rounds", tr("Rounds"), tr("How often to search"));
template <class Control>
Control* described(Control* control, const QString& name, const QString& title, const QString& tip = {}) {
  describeControl(control, name, title, tip);
  return control;
}

/// Controls side by side, each but buttons and labels led by its title. nullptr is a stretch.
QHBoxLayout* controlRow(std::initializer_list<QWidget*> controls);

/// For a page's inputs: controls one above the other, each but buttons and labels below its title.
QWidget* controlColumn(std::initializer_list<QWidget*> controls);
/// Two such controls that share a line of the column.
QWidget* controlPair(QWidget* left, QWidget* right);
/// A control of the column with a hint, or a button that belongs to it, close below.
QWidget* withHint(QWidget* control, QWidget* hint);

/// A controlRow as a widget, and widgets one above the other, both without margins.
QWidget* sideBySide(std::initializer_list<QWidget*> controls);
QWidget* stacked(std::initializer_list<QWidget*> parts);
/// Lays `content` out in `frame`, without margins, below whatever it was filled with before.
void fillWith(QWidget* frame, QWidget* content);

/// A label that wraps, can be selected, and never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, const QString& name = {});
QLabel* headingLabel(const QString& text);
/// For what matters less.
QLabel* quietLabel(const QString& text = {}, const QString& name = {});

QPushButton* plainButton(const QString& name, const QString& text, const QString& tip = {});
/// The one button of a page that takes its job a step further.
QPushButton* mainButton(const QString& name, const QString& text, const QString& icon,
                        const QString& tip = {});
bool isMainButton(const QWidget* widget);
/// Only its text, as a link is.
QPushButton* quietButton(const QString& name, const QString& text, const QString& tip = {});
/// Offers the widget's actions, as a right-click on it then does. The caller places the button.
QToolButton* menuButtonOf(QWidget* widget, const QString& icon);
/// Such a button above the scroll bar.
void addCornerMenu(QAbstractScrollArea* view);

/// For tabs that change only a part of what is below them.
QTabBar* tabRow(const QString& name, const QString& title, const QStringList& tabs);

/// Keeps the choice if it is still there, and sends no signal.
void setChoices(QComboBox* box, const QStringList& choices);

/// Panes that share the room in proportion to their weights.
QSplitter* splitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes);

}  // namespace logodds
