#pragma once

#include "ui/pages/build/build_panel.h"

class QLabel;

namespace logodds {

class TableView;

/// Whether the data are enough: a verdict, and every cell's interval, the widest first.
class IntervalsPanel : public BuildPanel {
  Q_OBJECT

 public:
  explicit IntervalsPanel(BuildSession& session);

 protected:
  void refresh() override;

 private:
  [[nodiscard]] QString verdict() const;

  QLabel* verdict_;
  TableView* table_;
  std::vector<std::pair<Code, Code>> cells_;  ///< by row
};

}  // namespace logodds
