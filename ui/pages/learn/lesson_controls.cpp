#include "ui/pages/learn/lesson_controls.h"

#include <QVBoxLayout>

#include "core/base/error.h"
#include "core/formats/example.h"
#include "core/study/document/study_data.h"
#include "ui/pages/learn/lesson.h"
#include "ui/widgets/look.h"

namespace logodds {

QSpinBox* numberBox(const QString& name, const QString& title, const QString& tip, int lowest, int highest,
                    int value) {
  auto* box = described(new QSpinBox, name, title, tip);
  box->setRange(lowest, highest);
  box->setValue(value);
  return box;
}

QSpinBox* thresholdBox(const QString& name) {
  QSpinBox* box = numberBox(name, Lesson::tr("Cluster at"), meaningOf(Term::Threshold), 1, 100,
                            DerivationOptions().threshold);
  box->setSuffix(QStringLiteral(" %"));
  return box;
}

QSpinBox* minWidthBox(const QString& name) {
  return numberBox(name, Lesson::tr("Narrowest block"),
                   Lesson::tr("Runs of fewer gap-free columns do not count as blocks."), 1, 60,
                   DerivationOptions().minWidth);
}

QSlider* notchedSlider(const QString& name, const QString& title, int last, int value) {
  auto* slider = described(new QSlider(Qt::Horizontal), name, title);
  slider->setRange(0, last);
  slider->setValue(value);
  slider->setPageStep(1);
  slider->setTickPosition(QSlider::TicksBelow);
  return slider;
}

QStringList notchLabels(std::span<const int> values) {
  QStringList labels;
  for (const int value : values) labels << QString::number(value);
  return labels;
}

ItemPicker* matrixPicker(Document& document, const QString& name, const QString& title,
                         const std::string& matrix) {
  auto* picker = described(new ItemPicker(document, StudyPart::Matrix), name, title, meaningOf(Term::Matrix));
  picker->setName(matrix);
  return picker;
}

ItemPicker* proteinMatrixPicker(Document& document, const QString& name, const QString& title,
                                const std::string& matrix) {
  ItemPicker* picker = matrixPicker(document, name, title, matrix);
  picker->setAlphabet({});
  return picker;
}

SubstitutionMatrix namedMatrix(const Document& document, const std::string& name) {
  const std::optional<StudyMatrix> matrix = document.matrix(name);
  if (!matrix) throw Error(Message::tr("There is no matrix %1").with(name));
  return *matrix;
}

QWidget* controlRows(std::initializer_list<QWidget*> rows) {
  QWidget* all = stacked(rows);
  setType(all, Type::Control);
  return all;
}

QWidget* stackedParts(std::initializer_list<QWidget*> parts, QWidget* figure) {
  QWidget* pane = stacked(parts);
  static_cast<QBoxLayout*>(pane->layout())->setStretchFactor(figure, 1);
  return pane;
}

QWidget* figurePane(std::initializer_list<QWidget*> controls, QWidget* figure) {
  return stackedParts({controlRows({sideBySide(controls)}), figure}, figure);
}

QStackedWidget* paneStack(std::initializer_list<QWidget*> panes) {
  auto* stack = new QStackedWidget;
  const auto fitToCurrent = [stack] {
    for (int index = 0; index < stack->count(); ++index) {
      const auto policy = index == stack->currentIndex() ? QSizePolicy::Preferred : QSizePolicy::Ignored;
      stack->widget(index)->setSizePolicy(policy, policy);
    }
  };
  for (QWidget* pane : panes) stack->addWidget(pane);
  fitToCurrent();
  QObject::connect(stack, &QStackedWidget::currentChanged, stack, fitToCurrent);
  return stack;
}

DatabasePicker::DatabasePicker(Document& document)
    : ItemPicker(document, StudyPart::Alignments), document_(document) {
  describeControl(this, "database", tr("Alignments"),
                  tr("Any alignments that are added to the study can be chosen here."));
  // A box chooses its first entry only once it has no placeholder.
  const auto follow = [this] {
    const QSignalBlocker quiet(this);
    setPlaceholderText(count() == 0 ? tr("Built-in example") : QString());
  };
  follow();
  connect(&document, &Document::changed, this, follow);
}

AlignmentSource DatabasePicker::source() const {
  const AlignmentSource* chosen = findNamed(document_.study().alignments, name());
  if (!chosen) return {.files = {dataFile(kExampleAlignments)}};
  return {.files = chosen->files,
          .options = {.alphabet = chosen->options.alphabet, .lettersFrom = chosen->options.lettersFrom}};
}

}  // namespace logodds
