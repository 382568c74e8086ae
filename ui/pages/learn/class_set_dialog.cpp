#include "ui/pages/learn/class_set_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QVBoxLayout>

#include "core/io/text.h"
#include "ui/pages/learn/lesson_controls.h"
#include "ui/state/text.h"

namespace logodds {

ClassSetDialog::ClassSetDialog(ClassSet start, QWidget* parent)
    : QDialog(parent),
      start_(std::move(start)),
      count_(numberBox("sheetCount", tr("Sheets, from number %1 on").arg(start_.first), {}, 1,
                       std::min(ClassSet::kMostSheets, ClassSet::kLastNumber - start_.first + 1), 30)) {
  setWindowTitle(tr("Export Worksheets"));
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  auto* layout = new QVBoxLayout(this);
  layout->setSizeConstraint(QLayout::SetFixedSize);
  layout->addLayout(controlRow({count_, nullptr}));
  exercises_.reserve(exerciseKinds().size());
  for (const ExerciseKind& kind : exerciseKinds()) {
    const QString number = QString::number(exercises_.size() + 1);
    QCheckBox* box = exercises_.emplace_back(
        described(new QCheckBox(tr("%1. %2").arg(number, toQt(kind.title))), "exercise" + number, {}));
    box->setChecked(true);
    layout->addWidget(box);
    connect(box, &QCheckBox::toggled, this, [this, buttons] {
      buttons->button(QDialogButtonBox::Ok)->setEnabled(!classSet().exercises.empty());
    });
  }
  layout->addWidget(quietLabel(
      trimmed(start_.passphrase).empty()
          ? tr("There is no passphrase, so students can look up their key by the sheet's number.")
          : tr("Only with your passphrase does a sheet's number lead to its key. It is not saved.")));
  layout->addWidget(buttons);
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

ClassSet ClassSetDialog::classSet() const {
  ClassSet set = start_;
  set.count = count_->value();
  for (int index = 0; index < std::ssize(exercises_); ++index)
    if (exercises_[index]->isChecked()) set.exercises.push_back(index + 1);
  return set;
}

}  // namespace logodds
