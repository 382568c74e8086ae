#include "ui/state/workspace.h"

#include "core/matrix/hand_editing.h"
#include "ui/state/data_watch.h"
#include "ui/state/text.h"

namespace logodds {

Workspace::Workspace() : watch_(std::make_unique<DataWatch>(*this, nullptr)) {}

Workspace::~Workspace() = default;

void Workspace::editCopyOf(const std::string& name) {
  std::string copy;
  document.edit(tr("Copy %1").arg(toQt(name)), [&](Study& study) {
    copy = addNamed(study.matrices, {copyForEditing(document.matrix(name).value())});
  });
  reveal(StudyPart::Matrix, copy);
}

}  // namespace logodds
