#pragma once

#include <QWidget>

#include <vector>

namespace logodds {

class Lesson;
class Workspace;

struct Chapter {
  QString id;  ///< in the study file
  QString title;
  QString summary;
  Lesson* (*make)(Workspace&) = nullptr;  ///< none for the overview and the glossary
};

/// The chapters as cards, in teaching order.
class CourseOverview : public QWidget {
  Q_OBJECT

 public:
  /// The overview, the numbered lessons, the exercises and the glossary.
  static std::vector<Chapter> chapters();

  CourseOverview();

 signals:
  void chapterChosen(int index);
};

}  // namespace logodds
