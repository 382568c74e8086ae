#pragma once

#include <QCoreApplication>

#include "ui/report/report_content.h"

namespace logodds {

/// Lays a report out. Figures stay vectors in both formats.
class ReportWriter {
  Q_DECLARE_TR_FUNCTIONS(ReportWriter)

 public:
  /// `drawings` has the SVG of every figure, in their order.
  ReportWriter(const ReportContent& content, QList<QByteArray> drawings)
      : content_(content), drawings_(std::move(drawings)) {}

  /// One file that needs no other.
  [[nodiscard]] QByteArray html() const;
  [[nodiscard]] QByteArray pdf() const;

 private:
  [[nodiscard]] QString body(const std::function<QString(int figure)>& imageSource) const;

  const ReportContent& content_;
  QList<QByteArray> drawings_;
};

}  // namespace logodds
