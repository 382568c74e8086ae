#pragma once

#include <QWidget>

#include "core/formats/catalogue.h"

class QLabel;

namespace logodds {

class Workspace;

/// Says why a download failed, and offers to open its address in the browser, which can answer a bot check or
/// a doubt about a certificate, and to take the file that the browser saved. Hidden until then.
class BrowserOffer : public QWidget {
  Q_OBJECT

 public:
  explicit BrowserOffer(Workspace& workspace);

  /// For the set's missing file of this name without endings, or else for its first missing one.
  void offer(const DataSet& set, const QString& failure, std::string_view fileName = {});

 signals:
  /// The saved file is not the data either.
  void refused(const std::string& setId, const QString& error);

 private:
  void takeSavedFile();

  Workspace& workspace_;
  DataSet set_;
  RemoteFile file_;
  QLabel* text_;
};

}  // namespace logodds
