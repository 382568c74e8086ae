#include "ui/pages/learn/kept_inputs.h"

#include <QAbstractButton>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScopedValueRollback>
#include <QSlider>
#include <QSpinBox>

#include "ui/state/text.h"
#include "ui/widgets/pickers.h"

namespace logodds {
namespace {

std::string lectureKey(const QString& lesson, const KeptInput& input) {
  return QString(lesson + '/' + input.name).toStdString();
}

}  // namespace

void KeptInputs::add(KeptInput input) {
  input.original = input.read();
  inputs_.push_back(std::move(input));
}

void KeptInputs::add(QWidget* control, const std::function<void()>& onChange) {
  const QString name = control->objectName();
  const auto byProperty = [&](const auto* sender, auto changed, const char* property) {
    if (!sender) return;
    QObject::connect(sender, changed, sender, onChange);
    add({name, [=] { return control->property(property).toString(); },
         [=](const QString& text) { control->setProperty(property, text); }});
  };
  byProperty(qobject_cast<QSpinBox*>(control), &QSpinBox::valueChanged, "value");
  byProperty(qobject_cast<QDoubleSpinBox*>(control), &QDoubleSpinBox::valueChanged, "value");
  byProperty(qobject_cast<QSlider*>(control), &QSlider::valueChanged, "value");
  byProperty(qobject_cast<QAbstractButton*>(control), &QAbstractButton::toggled, "checked");
  byProperty(qobject_cast<QLineEdit*>(control), &QLineEdit::textChanged, "text");
  byProperty(qobject_cast<QPlainTextEdit*>(control), &QPlainTextEdit::textChanged, "plainText");
  if (auto* picker = qobject_cast<ItemPicker*>(control)) {
    QObject::connect(picker, &ItemPicker::chosen, picker, onChange);
    add({name, [=] { return picker->currentText(); },
         [=](const QString& text) { picker->setName(text.toStdString()); }});
  } else if (auto* box = qobject_cast<QComboBox*>(control)) {
    // By number, as the entries differ between languages.
    QObject::connect(box, &QComboBox::currentIndexChanged, box, onChange);
    add({name, [=] { return QString::number(box->currentIndex()); },
         [=](const QString& text) { box->setCurrentIndex(std::clamp(text.toInt(), 0, box->count() - 1)); }});
  }
}

void KeptInputs::save(const QString& lesson, const QString& description, const QString& changed) {
  const QScopedValueRollback saving(isBusy_, true);
  const auto write = [&](Study& study) {
    for (const KeptInput& input : inputs_) {
      if (const QString text = input.read(); text == input.original)
        study.lecture.erase(lectureKey(lesson, input));
      else
        study.lecture[lectureKey(lesson, input)] = text.toStdString();
    }
  };
  document_.edit(description, write, lesson + '/' + changed);
}

void KeptInputs::restore(const QString& lesson) {
  const QScopedValueRollback restoring(isBusy_, true);
  const auto& lecture = document_.study().lecture;
  for (const KeptInput& input : inputs_) {
    const auto kept = lecture.find(lectureKey(lesson, input));
    const QString text = kept == lecture.end() ? input.original : toQt(kept->second);
    if (text != input.read()) input.write(text);
  }
}

}  // namespace logodds
