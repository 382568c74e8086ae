#include "app/cli/versus_output.h"

#include "core/evaluate/sensitivity.h"
#include "core/report/measures_text.h"
#include "core/report/verdict_text.h"

namespace logodds {

Fields versusFields(const NamedRanking& first, const NamedRanking& second, const Labels& labels,
                    const CoverageOptions& options, Progress& progress) {
  const auto judgeBy = [&](const auto& resample) {
    std::vector<Entrant> pair;
    for (const NamedRanking* side : {&first, &second})
      pair.push_back({side->overlap, 1, [&resample, side](size_t, const GroupMask& leftOut) {
                        return std::optional(resample(side->hits, leftOut));
                      }});
    return judgeTogether({&pair, 1})[0][0][1];
  };
  const Judgement coverage = judgeBy([&](const RankedHits& hits, const GroupMask& leftOut) {
    return resampleCoverage(hits, labels, leftOut, options, {}, progress);
  });
  const Judgement sensitivity = judgeBy([&](const RankedHits& hits, const GroupMask& leftOut) {
    return resampleSensitivity(sensitivityOf(hits, labels), leftOut, {});
  });

  const Coverage ofSecond = coverageAt(second.hits, labels, options);
  const BothFindings findings{coverage.finding, sensitivity.finding,
                              std::max(coverageAt(first.hits, labels, options).errors, ofSecond.errors)};
  const Message one = Message::literal(first.name), other = Message::literal(second.name);
  progress.note(findings.sentence(one, other));
  if (coverage.leavesOutOverlap || coverage.finding > Finding::Level)
    progress.note(verdictSentence(coverage, one, other, GroupKind::Superfamilies));
  const auto figure = [&](double value) { return coverage.hasFigures() ? Cell(value) : Cell(); };
  return {{"versus", second.name},
          {"quadratic", ofSecond.quadratic},
          {"sensitivity", sensitivityOf(second.hits, labels).mean()},
          {"difference", figure(coverage.observed)},
          {"low", figure(coverage.interval.low)},
          {"high", figure(coverage.interval.high)},
          {"verdict", verdictCell(coverage)},
          {"sensitivity_difference", figure(sensitivity.observed)},
          {"sensitivity_low", figure(sensitivity.interval.low)},
          {"sensitivity_high", figure(sensitivity.interval.high)},
          {"sensitivity_verdict", verdictCell(sensitivity)},
          {"superfamilies", coverage.groups}};
}

}  // namespace logodds
