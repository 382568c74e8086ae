#pragma once

#include <QCommandLineParser>

// logodds --worksheets N DIR
namespace logodds {

/// --worksheets, and then those that go with it.
QList<QCommandLineOption> worksheetOptions();

/// It needs a QApplication but no display, prints its own errors, and returns the exit status.
int writeWorksheets(const QCommandLineParser& parser);

}  // namespace logodds
