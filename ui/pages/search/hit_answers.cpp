#include "ui/pages/search/hit_answers.h"

#include "core/report/figures/filter_figures.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

/// Below this, an answer calls a hit a likely relative.
constexpr double kLikelyEvalue = 0.01;

}  // namespace

std::vector<int> HitAnswers::likelyHits(const QueryResult& result, const Sequence& query,
                                        const Library& library) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(result.hits); ++place)
    if (const SearchHit& hit = result.hits[place];
        hit.evalue < kLikelyEvalue && library.sequences[hit.subject] != query)
      places.push_back(place);
  return places;
}

Answer HitAnswers::hitAnswer(const QueryResult& result, const Sequence& query, const Library& library,
                             const std::string& matrix, std::span<const Verdict> verdicts) {
  const std::vector<int> places = likelyHits(result, query, library);
  const size_t likely = places.size();
  const auto judged = [&](Verdict verdict) {
    return countText(std::ranges::count(places, verdict, [&](int place) { return verdicts[place]; }));
  };
  const QString truth =
      verdicts.empty() || likely == 0
          ? QString()
          : tr("By the labels: %1 true, %2 false.").arg(judged(Verdict::Homolog), judged(Verdict::Error)) +
                ' ';
  const QString sentence =
      likely == 0 ? tr("%1 finds no likely relative of %2.").arg(toQt(matrix), toQt(query.name))
      : likely == 1
          ? tr("%1 finds one likely relative of %2.").arg(toQt(matrix), toQt(query.name))
          : tr("%1 finds %3 likely relatives of %2.").arg(toQt(matrix), toQt(query.name), countText(likely));
  const QString listed =
      result.fit.fromShuffles
          ? tr("Hits: %1 of %2 sequences. E-values are fitted to shuffled sequences.")
          : tr("Hits: %1 of %2 sequences. E-values are fitted to the library's own scores.");
  return {sentence, truth + tr("Likely means an E-value below %1.").arg(numberText(kLikelyEvalue)) + ' ' +
                        listed.arg(countText(result.hits.size()), countText(library.sequences.size()))};
}

Answer HitAnswers::pairAnswer(const std::vector<HitPair>& pairs, const QStringList& names) {
  std::array<int, 2> found{};
  int both = 0;
  for (const HitPair& pair : pairs) {
    const auto finds = [&](size_t side) {
      return pair.ranks[side] > 0 && pair.evalues[side] < kLikelyEvalue;
    };
    for (const size_t side : {0, 1}) found[side] += finds(side);
    both += finds(0) && finds(1);
  }
  return {tr("Likely relatives: %1 with %2, and %3 with %4.")
              .arg(countText(found[0]), names[0], countText(found[1]), names[1]),
          tr("Likely means an E-value below %1.").arg(numberText(kLikelyEvalue)) + ' ' +
              tr("Found by both: %1. One query proves little; the Benchmark page judges them on all.")
                  .arg(countText(both))};
}

Answer HitAnswers::roundAnswer(const IteratedResult& result, int number) {
  const FateCounts counts = countFates(result, number);
  const QString end = result.converged ? tr("The search converged in round %1.")
                                       : tr("The search stopped after round %1, without converging.");
  return {
      tr("Relatives in the profile after round %1: %2.")
          .arg(countText(number), countText(counts.enteredNow + counts.enteredBefore)),
      tr("New: %1, entered before: %2, kept out: %3.")
              .arg(countText(counts.enteredNow), countText(counts.enteredBefore), countText(counts.keptOut)) +
          ' ' + end.arg(countText(result.rounds.size()))};
}

Answer HitAnswers::filterAnswer(const LiteratureBench& bench, const FilterRun& run) {
  const auto percent = [](double share) { return numberText(100 * share, 1, 'f'); };
  const auto& plain = bench.runs.front().pooled;
  return {
      tr("%1: %2% of the hits are relatives, and %3% of the relatives are found.")
          .arg(toQt(dropText(run.drop)), percent(run.pooled.precision()), percent(run.pooled.recall())),
      tr("Without the filter it is %1% and %2%.").arg(percent(plain.precision()), percent(plain.recall()))};
}

}  // namespace logodds
