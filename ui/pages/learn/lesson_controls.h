#pragma once

#include <QSlider>
#include <QSpinBox>
#include <QStackedWidget>

#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

// The controls that several lessons have.
namespace logodds {

QSpinBox* numberBox(const QString& name, const QString& title, const QString& tip, int lowest, int highest,
                    int value);
QSpinBox* thresholdBox(const QString& name);
QSpinBox* minWidthBox(const QString& name);
/// With a notch for each of the places from 0 to `last`.
QSlider* notchedSlider(const QString& name, const QString& title, int last, int value);
/// The values of a slider's notches, for the axis of a plot.
QStringList notchLabels(std::span<const int> values);
ItemPicker* matrixPicker(Document& document, const QString& name, const QString& title,
                         const std::string& matrix);
ItemPicker* proteinMatrixPicker(Document& document, const QString& name, const QString& title,
                                const std::string& matrix);
/// The study's matrix of this name, or else the built-in one. Throws an Error if there is none.
SubstitutionMatrix namedMatrix(const Document& document, const std::string& name);

/// Parts above each other, of which `figure` takes the spare room.
QWidget* stackedParts(std::initializer_list<QWidget*> parts, QWidget* figure);
/// Rows of controls above each other.
QWidget* controlRows(std::initializer_list<QWidget*> rows);
/// A row of controls above a figure.
QWidget* figurePane(std::initializer_list<QWidget*> controls, QWidget* figure);
/// One pane at a time, whose size does not depend on the others.
QStackedWidget* paneStack(std::initializer_list<QWidget*> panes);

/// Chooses among the study's alignments. While it has none, the example's stand in.
class DatabasePicker : public ItemPicker {
  Q_OBJECT

 public:
  explicit DatabasePicker(Document& document);

  /// Only what decides how its files are read.
  [[nodiscard]] AlignmentSource source() const;

 private:
  Document& document_;
};

}  // namespace logodds
