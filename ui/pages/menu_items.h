#pragma once

#include <functional>
#include <vector>

class QWidget;

namespace logodds {

class Workspace;

/// Where in the menus an item goes.
enum class MenuPlace { FileNew, FileAdd, FileExport, Help };

struct MenuItem {
  const char* id;  ///< the action's object name
  MenuPlace place;
  const char* text;  ///< QT_TRANSLATE_NOOP("Menu", "Get &Data…")
  /// An exception becomes a note.
  std::function<void(Workspace& workspace, QWidget* window)> run;
  const char* shortcut = "";
};

inline std::vector<MenuItem>& menuItems() {
  static std::vector<MenuItem> all;
  return all;
}

/// A feature's file defines one of these to add it to the window's menus.
struct MenuRegistration {
  explicit MenuRegistration(MenuItem item) { menuItems().push_back(std::move(item)); }
};

}  // namespace logodds
