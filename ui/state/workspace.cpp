#include "ui/state/workspace.h"

#include "ui/state/data_watch.h"

namespace logodds {

Workspace::Workspace() : watch_(std::make_unique<DataWatch>(*this, nullptr)) {}

Workspace::~Workspace() = default;

}  // namespace logodds
