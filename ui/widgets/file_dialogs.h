#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

#include "core/io/files.h"

class QWidget;

// File dialogs that start in the folder used last. Each returns nothing if it is cancelled.
namespace logodds {

std::optional<Path> askForFile(QWidget* parent, const QString& title, const QString& filter = {});
std::vector<Path> askForFiles(QWidget* parent, const QString& title, const QString& filter = {});
std::optional<Path> askForFolder(QWidget* parent, const QString& title);

/// Asks where to save, calls `write`, and tells the user if that throws. A name typed without an extension
/// gets that of `suggestedName`. Returns whether the file was written.
bool saveAs(QWidget* parent, const QString& title, const QString& suggestedName, const QString& filter,
            const std::function<void(const Path&)>& write);
/// Writes what `bytes` returns, both on another thread; see waitFor().
void writeInBackground(QWidget* parent, const Path& file, const std::function<std::string()>& bytes);

}  // namespace logodds
