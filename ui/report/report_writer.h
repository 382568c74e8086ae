#pragma once

#include <QList>
#include <QString>

#include "core/base/progress.h"
#include "core/report/report.h"

// A report as one file that needs no other, on any thread. `drawings` has the SVG of every figure, in their
// order, and they stay vectors in both formats.
namespace logodds {

QByteArray htmlReport(const Report& content, const QList<QByteArray>& drawings);
QByteArray pdfReport(const Report& content, const QList<QByteArray>& drawings, Progress& progress);

}  // namespace logodds
