#pragma once

#include <QCoreApplication>

#include "core/study/run/search_results.h"
#include "ui/widgets/answer.h"

namespace logodds {

/// What a search benchmark says about a person's own matrix, against the ones that they know.
class BenchmarkAnswer {
  Q_DECLARE_TR_FUNCTIONS(BenchmarkAnswer)

 public:
  BenchmarkAnswer(const Study& study, const SearchResults& results, const LibraryResult& library);

  [[nodiscard]] Answer answer() const;
  /// The two that it is about; the same if the library has the results of only one.
  [[nodiscard]] const SweepResult& mine() const { return *mine_; }
  [[nodiscard]] const SweepResult& rival() const { return *rival_; }

 private:
  [[nodiscard]] QString titleOf(const SweepResult& sweep) const;
  [[nodiscard]] QString sentence() const;
  [[nodiscard]] QString againstStrongest() const;
  [[nodiscard]] QString figures(Measure measure) const;
  [[nodiscard]] QString acrossLibraries() const;

  const SearchResults& results_;
  const LibraryResult& library_;
  const SweepResult* mine_;
  const SweepResult* rival_;
  const SweepResult* strongest_ = nullptr;  ///< the best standard one, if `mine_` is not one itself
};

}  // namespace logodds
