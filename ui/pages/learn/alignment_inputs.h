#pragma once

#include <QWidget>

#include "core/teach/worked_alignment.h"

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace logodds {

class Document;
class ItemPicker;
class SequencePairEditor;

/// Two short sequences and how they are to be aligned, with the controls that the course has come to.
class AlignmentInputs : public QWidget {
  Q_OBJECT

 public:
  enum class Level { Global, Local, Matrix, Affine };

  struct Example {
    std::array<std::string, 2> sequences;
    AlignmentMode mode = AlignmentMode::Global;
    int match = 1;  ///< and minus the mismatch
    GapCosts gaps;
  };

  /// The controls' names start with `name`.
  AlignmentInputs(const QString& name, Level level, const Example& example, Document& document);

  [[nodiscard]] QWidgetList controls() const;
  [[nodiscard]] WorkedAlignment table() const;

 private:
  Document& document_;
  SequencePairEditor* sequences_;
  QComboBox* mode_;
  QCheckBox* usesMatrix_;
  ItemPicker* matrix_;
  QSpinBox* match_;
  QSpinBox* mismatch_;
  QSpinBox* open_;
  QSpinBox* extend_;
};

}  // namespace logodds
