#include "ui/pages/page.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

/// Of one width on every page, whatever the names in it.
class InputColumn : public QScrollArea {
 public:
  explicit InputColumn(QWidget* inputs) {
    setObjectName("inputs");
    setType(this, Type::Control);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    auto* holder = new QWidget;
    auto* column = new QVBoxLayout(holder);
    column->setContentsMargins({});
    column->addWidget(inputs);
    column->addStretch(1);
    inputs->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(holder);
  }

  [[nodiscard]] QSize sizeHint() const override { return {fontInfo().pixelSize() * 19, 0}; }
};

/// Takes the room that is left, however much the labels in it would like.
class ResultsRoom : public QWidget {
 public:
  [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

}  // namespace

Page::Page(Workspace& workspace) : LazyWidget(workspace.notes), workspace_(workspace) {
  connect(&workspace, &Workspace::dataProblemsChanged, this, &Page::invalidate);
  connect(&workspace.document, &Document::changed, this, &Page::invalidate);
}

void Page::arrange(const Shape& shape) {
  auto* question = new QLabel(shape.question);
  question->setObjectName("question");
  setType(question, Type::Title, QFont::Medium);
  auto* head = new QWidget;
  setType(head, Type::Control);
  auto* headRow = new QHBoxLayout(head);
  headRow->addWidget(question, 1);
  for (QWidget* action : shape.actions) headRow->addWidget(action);

  auto* room = new ResultsRoom;
  fillWith(room, shape.results);
  auto* outcome = new QVBoxLayout;
  outcome->setSpacing(kSpace);
  if (shape.answer) outcome->addWidget(shape.answer);
  outcome->addWidget(room, 1);
  auto* body = new QHBoxLayout;
  body->setSpacing(kWideSpace + kSpace);
  if (shape.inputs) body->addWidget(new InputColumn(shape.inputs));
  body->addLayout(outcome, 1);

  auto* whole = new QVBoxLayout(this);
  whole->setContentsMargins(kWideSpace + kTightSpace, kSpace + kTightSpace, kWideSpace, kSpace);
  whole->setSpacing(kSpace + kTightSpace);
  whole->addWidget(head);
  whole->addLayout(body, 1);
}

}  // namespace logodds
