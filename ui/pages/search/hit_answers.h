#pragma once

#include <QCoreApplication>

#include "core/evaluate/coverage.h"
#include "core/evaluate/literature_experiment.h"
#include "core/search/profile/hit_summaries.h"
#include "ui/widgets/answer.h"

namespace logodds {

/// The sentences that lead the tabs of the Search page.
class HitAnswers {
  Q_DECLARE_TR_FUNCTIONS(HitAnswers)

 public:
  /// The places of the likely relatives, without the query's own entry.
  static std::vector<int> likelyHits(const QueryResult& result, const Sequence& query,
                                     const Library& library);
  /// `verdicts` are the labels', if any.
  static Answer hitAnswer(const QueryResult& result, const Sequence& query, const Library& library,
                          const std::string& matrix, std::span<const Verdict> verdicts);
  static Answer pairAnswer(const std::vector<HitPair>& pairs, const QStringList& names);
  static Answer roundAnswer(const IteratedResult& result, int number);
  static Answer filterAnswer(const LiteratureBench& bench, const FilterRun& run);
};

}  // namespace logodds
