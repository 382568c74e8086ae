#pragma once

#include <QWidget>

#include "ui/pages/page.h"

namespace logodds {

class DataWatch;
class PageStack;

/// A button for each page. The last, the study's data, stands at the foot and counts the files in trouble.
class Navigation : public QWidget {
  Q_OBJECT

 public:
  Navigation(const Pages& pages, PageStack& stack, const DataWatch& watch);
};

}  // namespace logodds
