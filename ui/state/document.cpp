#include "ui/state/document.h"

#include "core/matrix/matrix_library.h"
#include "ui/state/text.h"

namespace logodds {

class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& description, Study after, QString mergeKey)
      : QUndoCommand(description),
        document_(document),
        before_(document.study_),
        after_(std::make_shared<Study>(std::move(after))),
        mergeKey_(std::move(mergeKey)) {}

  void undo() override { show(before_); }
  void redo() override { show(after_); }
  [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

  bool mergeWith(const QUndoCommand* command) override {
    const auto* next = static_cast<const Step*>(command);
    if (next->mergeKey_ != mergeKey_) return false;
    after_ = next->after_;
    setObsolete(*after_ == *before_);
    return true;
  }

 private:
  void show(const std::shared_ptr<const Study>& study) {
    document_.study_ = study;
    emit document_.changed();
  }

  Document& document_;
  std::shared_ptr<const Study> before_;
  std::shared_ptr<const Study> after_;
  QString mergeKey_;
};

Document::Document() : study_(std::make_shared<Study>()) {
  undoStack_.setUndoLimit(300);
}

void Document::edit(const QString& description, const std::function<void(Study&)>& change,
                    const QString& mergeKey) {
  Study edited = *study_;
  change(edited);
  if (edited != *study_) undoStack_.push(new Step(*this, description, std::move(edited), mergeKey));
}

void Document::reset(Study study, Path file) {
  study_ = std::make_shared<Study>(std::move(study));
  file_ = std::move(file);
  undoStack_.clear();
  emit replaced();
  emit changed();
}

void Document::markSaved(Path file) {
  const bool hasMoved = file != file_;
  file_ = std::move(file);
  undoStack_.setClean();
  if (hasMoved) emit changed();
}

QStringList Document::names(StudyPart part) const {
  const auto namesIn = [](const auto& items) {
    QStringList found;
    for (const auto& item : items) found << toQt(item.name);
    return found;
  };
  switch (part) {
    case StudyPart::Alignments:
      return namesIn(study_->alignments);
    case StudyPart::Library:
      return namesIn(study_->libraries);
    case StudyPart::Reference:
      return namesIn(study_->references);
    case StudyPart::OutsideHits:
      return namesIn(study_->outsideHits);
    case StudyPart::Matrix:
      return namesIn(study_->matrices);
    case StudyPart::SearchBenchmark:
      return namesIn(study_->searchBenchmarks);
    case StudyPart::AlignmentBenchmark:
      return namesIn(study_->alignmentBenchmarks);
  }
  return {};
}

std::optional<StudyMatrix> Document::matrix(const std::string& name) const {
  if (const StudyMatrix* own = findNamed(study_->matrices, name)) return *own;
  if (!isMatrixName(name)) return std::nullopt;
  return StudyMatrix{loadMatrix(name)};
}

}  // namespace logodds
