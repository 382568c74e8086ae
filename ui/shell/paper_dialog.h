#pragma once

#include <string_view>

class QWidget;

namespace logodds {

class Workspace;

/// Says what data a paper's study needs, gets it or takes local copies, and opens the study on what is there.
void askForPaperData(Workspace& workspace, std::string_view paper, QWidget* parent);

}  // namespace logodds
