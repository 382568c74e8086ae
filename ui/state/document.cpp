#include "ui/state/document.h"

#include "core/io/input_guard.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "ui/state/text.h"

namespace logodds {

/// A study as the undo steps keep it. They share the matrices and queries, of which there may be megabytes.
class Document::Version {
 public:
  Version() = default;
  Version(Study study, const Version& earlier) : rest_(std::move(study)), queries_(earlier.queries_) {
    if (Sequences queries = std::exchange(rest_.queries, {}); queries != *queries_)
      queries_ = std::make_shared<const Sequences>(std::move(queries));
    for (StudyMatrix& matrix : std::exchange(rest_.matrices, {})) {
      const auto same = std::ranges::find_if(
          earlier.matrices_, [&](const auto& held) { return held->name == matrix.name && *held == matrix; });
      matrices_.push_back(
          same != earlier.matrices_.end() ? *same : std::make_shared<const StudyMatrix>(std::move(matrix)));
    }
  }

  [[nodiscard]] Study study() const {
    Study whole = rest_;
    whole.queries = *queries_;
    for (const auto& matrix : matrices_) whole.matrices.push_back(*matrix);
    return whole;
  }

 private:
  Study rest_;
  std::shared_ptr<const Sequences> queries_ = std::make_shared<const Sequences>();
  std::vector<std::shared_ptr<const StudyMatrix>> matrices_;
};

class Document::Step : public QUndoCommand {
 public:
  Step(Document& document, const QString& description, Study after, QString mergeKey)
      : QUndoCommand(description),
        document_(document),
        before_(document.version_),
        after_(std::make_shared<Version>(std::move(after), *before_)),
        mergeKey_(std::move(mergeKey)) {}

  void undo() override { show(before_); }
  void redo() override { show(after_); }
  [[nodiscard]] int id() const override { return mergeKey_.isEmpty() ? -1 : 1; }

  bool mergeWith(const QUndoCommand* command) override {
    const auto* next = static_cast<const Step*>(command);
    if (next->mergeKey_ != mergeKey_) return false;
    after_ = next->after_;
    setObsolete(document_.study() == before_->study());
    return true;
  }

 private:
  void show(const std::shared_ptr<const Version>& version) {
    document_.hold(version);
    emit document_.changed();
  }

  Document& document_;
  std::shared_ptr<const Version> before_;
  std::shared_ptr<const Version> after_;
  QString mergeKey_;
};

Document::Document() {
  hold(std::make_shared<Version>());
  undoStack_.setUndoLimit(300);
}

void Document::hold(std::shared_ptr<const Version> version) {
  version_ = std::move(version);
  previous_ = std::exchange(study_, std::make_shared<Study>(version_->study()));
}

void Document::edit(const QString& description, const std::function<void(Study&)>& change,
                    const QString& mergeKey) {
  Study edited = *study_;
  change(edited);
  edited.view = {};
  if (edited != *study_) undoStack_.push(new Step(*this, description, std::move(edited), mergeKey));
}

void Document::setFile(Path file, const std::optional<std::string>& fileVersion) {
  protectInput(file);
  fileVersion_ = fileVersion ? *fileVersion : versionOf(file);
  file_ = std::move(file);
}

void Document::reset(Study study, Path file, const std::optional<std::string>& fileVersion) {
  forgetInputs();
  protectData(study);
  setFile(std::move(file), fileVersion);
  const StudyView view = std::exchange(study.view, {});
  hold(std::make_shared<Version>(std::move(study), Version()));
  undoStack_.clear();
  emit replaced();
  emit changed();
  restoreView(view);
}

Study Document::studyWithView() const {
  Study whole = *study_;
  whole.view = view_;
  return whole;
}

void Document::restoreView(const StudyView& view) {
  view_ = view;
  emit viewRestored(view);
}

void Document::markSaved(Path file, const std::optional<std::string>& fileVersion) {
  const bool hasMoved = file != file_;
  setFile(std::move(file), fileVersion);
  undoStack_.setClean();
  if (hasMoved) emit changed();
}

QStringList Document::names(StudyPart part) const {
  return toQt(namesIn(*study_, part));
}

std::optional<StudyMatrix> Document::matrix(const std::string& name) const {
  if (const StudyMatrix* own = findNamed(study_->matrices, name)) return *own;
  if (!isMatrixName(name)) return std::nullopt;
  return StudyMatrix{loadMatrix(name)};
}

}  // namespace logodds
