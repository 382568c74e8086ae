#pragma once

#include "ui/state/workspace.h"

class QWidget;

namespace logodds {

void askAboutLetters(const LettersQuestion& question, QWidget* parent);

/// The same for a library, alignments or references that the study holds.
void changeAlphabet(Workspace& workspace, StudyPart part, const std::string& name, QWidget* parent);

}  // namespace logodds
