#pragma once

#include <QString>

#include <functional>

#include "core/base/progress.h"

class QObject;
class QWidget;

namespace logodds {

/// For a step that the next one needs, such as saving before closing. Runs `work` on another thread while the
/// window goes on painting and the user's input waits. After a moment a dialog appears, whose button cancels
/// the work. Returns false if that stopped it, and throws what it throws. Jobs deliver meanwhile, so `work`
/// must not read a widget or the document.
bool waitFor(QWidget* parent, const QString& title, const std::function<void(Progress&)>& work,
             const QString& buttonText = {});

/// Calls `action` now, or once no dialog, menu or waitFor() is open. For what may replace the study, which
/// must not happen under a dialog that was opened for it.
void afterDialogs(QObject* receiver, const std::function<void()>& action);

}  // namespace logodds
