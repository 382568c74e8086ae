#pragma once

#include "ui/report/report_content.h"

// A report as one file that needs no other, on any thread. `drawings` has the SVG of every figure, in their
// order, and they stay vectors in both formats.
namespace logodds {

QByteArray htmlReport(const ReportContent& content, const QList<QByteArray>& drawings);
QByteArray pdfReport(const ReportContent& content, const QList<QByteArray>& drawings, Progress& progress);

}  // namespace logodds
