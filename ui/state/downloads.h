#pragma once

#include "core/formats/catalogue.h"
#include "ui/state/workspace.h"

namespace logodds {

/// Fetches those of the set's files that are not in the data folder yet, and waits for them. A file gets its
/// name only once it is whole and checked. This is the one place where the program goes online.
void download(const DataSet& set, Progress& progress);

/// The same as a job. `done` is called unless it fails, is cancelled, or the receiver is gone. With `failed`,
/// an error goes there instead of to the notes. The open study stays as it is.
JobBridge::JobPointer downloadDataSet(Workspace& workspace, QObject* receiver, const DataSet& set,
                                      std::function<void()> done, const JobBridge::OnFailure& failed = {});

/// The queued or running job for this set, whoever started it; else null.
JobBridge::JobPointer downloadInProgress(const Workspace& workspace, const DataSet& set);

}  // namespace logodds
