#pragma once

#include <QComboBox>
#include <QPushButton>

#include "ui/state/document.h"

class QListWidget;
class QSpinBox;

// The item pickers list one part of the study and follow its changes. For StudyPart::Matrix they also list
// the built-in and downloaded matrices; Document::matrix() gives any of them by name. Only the user's own
// choices send signals. Name each picker with described().
namespace logodds {

class ItemPicker : public QComboBox {
  Q_OBJECT

 public:
  ItemPicker(Document& document, StudyPart part, QWidget* parent = nullptr);

  /// Empty if there is nothing to choose.
  [[nodiscard]] std::string name() const { return currentText().toStdString(); }
  /// Does nothing if the name is not listed.
  void setName(const std::string& name);
  /// Lists only matrices of this alphabet. One of another gives way to the usual one, or to the next if that
  /// is `taken`.
  void setAlphabet(Alphabet alphabet, const std::string& taken = {});
  void showPopup() override;

 signals:
  void chosen();

 private:
  void fill();
  void askForScores();

  Document& document_;
  StudyPart part_;
  std::optional<Alphabet> alphabet_;
  QString last_;  ///< the name that was current before the entry for other scores was chosen
  QStringList listed_;
  QStringList own_;
  bool isSetting_ = false;
};

/// A button that lists the chosen items, and opens a list of check boxes.
class ItemListPicker : public QPushButton {
  Q_OBJECT

 public:
  ItemListPicker(Document& document, StudyPart part, QWidget* parent = nullptr);

  /// In the order they were chosen.
  [[nodiscard]] Names names() const;
  void setNames(const Names& names);
  /// Lists only matrices of this alphabet.
  void setAlphabet(Alphabet alphabet);
  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

 signals:
  void chosen();

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void fill();
  void showNames();

  Document& document_;
  StudyPart part_;
  std::optional<Alphabet> alphabet_;
  QListWidget* list_;
  QStringList chosen_;
  QStringList lines_;
};

/// The costs of opening and extending a gap.
class GapPicker : public QWidget {
  Q_OBJECT

 public:
  explicit GapPicker(QWidget* parent = nullptr);

  [[nodiscard]] GapCosts gaps() const;
  void setGaps(GapCosts gaps);

 signals:
  void chosen();

 private:
  QSpinBox* open_;
  QSpinBox* extend_;
};

}  // namespace logodds
