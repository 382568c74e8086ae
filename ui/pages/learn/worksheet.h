#pragma once

#include <QCoreApplication>

#include "core/io/files.h"
#include "core/teach/exercises.h"
#include "ui/pages/learn/grid.h"

namespace logodds {

/// The two exercises of one seed on paper: with room for the answers, or with the answers and the working.
class Worksheet {
  Q_DECLARE_TR_FUNCTIONS(Worksheet)

 public:
  enum class Kind { Questions, Key };

  /// The part of the matrix that the exercise needs, laid out like its table.
  static Grid scoreGrid(const PairExercise& exercise);
  static Path fileName(int seed, Kind kind);
  /// A4, one page for each exercise. It may be called in a job.
  static QByteArray pdf(int seed, Kind kind);

 private:
  static QString blockPart(int seed, Kind kind);
  static QString pairPart(int seed, Kind kind);
  static QString heading(int seed, Kind kind, const QString& subject, const Message& task);
};

}  // namespace logodds
