#pragma once

#include <QSplitter>

#include <initializer_list>

class QComboBox;
class QHBoxLayout;
class QLabel;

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

/// A controlRow as a widget, and widgets one above the other, both without margins.
QWidget* sideBySide(std::initializer_list<QWidget*> controls);
QWidget* stacked(std::initializer_list<QWidget*> parts);
/// Lays `content` out in `frame`, without margins, below whatever it was filled with before.
void fillWith(QWidget* frame, QWidget* content);

/// A label that wraps, can be selected, and never reads its text as HTML.
QLabel* plainLabel(const QString& text = {}, const QString& name = {});
QLabel* headingLabel(const QString& text);

/// Keeps the choice if it is still there, and sends no signal.
void setChoices(QComboBox* box, const QStringList& choices);

/// Panes that share the room in proportion to their weights.
QSplitter* splitter(Qt::Orientation orientation, std::initializer_list<std::pair<QWidget*, int>> panes);

}  // namespace logodds
