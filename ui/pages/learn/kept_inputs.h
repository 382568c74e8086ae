#pragma once

#include <QString>

#include <functional>
#include <vector>

class QWidget;

namespace logodds {

class Document;

struct KeptInput {
  QString name;
  std::function<QString()> read;
  /// It is given whatever a study file holds.
  std::function<void(const QString&)> write;
  QString original;  ///< which the study need not hold
};

/// The inputs of one lesson, as text in the study's `lecture` under LESSON/NAME.
class KeptInputs {
 public:
  explicit KeptInputs(Document& document) : document_(document) {}

  /// Its value just now is the original.
  void add(KeptInput input);
  /// A box, slider, button or text field, by its object name.
  void add(QWidget* control, const std::function<void()>& onChange);

  /// One undo step, which later changes of the same input join.
  void save(const QString& lesson, const QString& description, const QString& changed);
  void restore(const QString& lesson);
  /// Within either of those.
  [[nodiscard]] bool isBusy() const { return isBusy_; }

 private:
  Document& document_;
  std::vector<KeptInput> inputs_;
  bool isBusy_ = false;
};

}  // namespace logodds
