#pragma once

#include <QDialog>

#include <map>

#include "core/formats/catalogue.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace logodds {

class BrowserOffer;
class TableView;
class Workspace;

/// The catalogue of public data, with a button to download each set. Downloads go on after it is closed.
class GetDataDialog : public QDialog {
  Q_OBJECT

 public:
  GetDataDialog(Workspace& workspace, std::vector<DataSet> sets, QWidget* parent = nullptr);

 private:
  QWidget* makeDetails();
  [[nodiscard]] const DataSet* chosen() const;
  [[nodiscard]] QString stateOf(const DataSet& set) const;
  void showTable();
  void showChosen();
  void showProgress();
  void startDownload();
  void addToStudy();

  Workspace& workspace_;
  std::vector<DataSet> sets_;
  std::map<std::string, QString> failures_;  ///< by the set's id
  TableView* table_;
  QLabel* title_;
  QLabel* details_;
  QLabel* outcome_;
  BrowserOffer* offer_;
  QProgressBar* progress_;
  QPushButton* download_;
  QPushButton* cancel_;
  QPushButton* add_;
};

}  // namespace logodds
