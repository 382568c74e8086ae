#pragma once

#include <QWidget>

#include "core/teach/typed_rows.h"

class QLabel;
class QLineEdit;
class QPlainTextEdit;

// Fields that point out a typo in place, keep the text as it was typed, and hold on to the last good value.
namespace logodds {

class BlockEditor : public QWidget {
  Q_OBJECT

 public:
  /// The text field is called `name`, and the label below it NAMETypo.
  BlockEditor(const QString& name, const QString& example, TypedLetters letters);

  [[nodiscard]] const Alignment& rows() const { return rows_; }
  [[nodiscard]] QWidget* field() const;

 signals:
  void changed();

 private:
  void read();

  TypedLetters letters_;
  QPlainTextEdit* text_;
  QLabel* typo_;
  Alignment rows_;
};

class SequencePairEditor : public QWidget {
  Q_OBJECT

 public:
  /// The fields are called NAMEQuery and NAMESubject, and the label below them NAMETypo.
  SequencePairEditor(const QString& name, const std::array<std::string, 2>& sequences, size_t longest);

  [[nodiscard]] const std::string& query() const { return sequences_[0]; }
  [[nodiscard]] const std::string& subject() const { return sequences_[1]; }
  [[nodiscard]] QWidgetList fields() const;

 private:
  void read();

  size_t longest_;
  std::array<QLineEdit*, 2> fields_;
  QLabel* typo_;
  std::array<std::string, 2> sequences_;
};

}  // namespace logodds
