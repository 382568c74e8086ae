#include "core/evaluate/literature_experiment.h"

#include <algorithm>
#include <numeric>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/evaluate/benchmark_labels.h"

namespace logodds {
namespace {

constexpr size_t kFewestMembers = 5;
constexpr size_t kFewestReferences = 4;

std::vector<size_t> candidateQueries(const Library& library, const Literature& literature,
                                     bool onlyWithAbstracts) {
  const std::vector<size_t> sizes = superfamilySizes(library.labels);
  std::vector<size_t> candidates;
  for (size_t sequence = 0; sequence < library.sequences.size(); ++sequence) {
    const int superfamily = library.labels.superfamilyOf[sequence];
    if (superfamily != Labels::kUnknown && sizes[superfamily] >= kFewestMembers &&
        literature.referenceCount(sequence, onlyWithAbstracts) >= kFewestReferences)
      candidates.push_back(sequence);
  }
  if (candidates.empty())
    throw Error(
        library.name, 0,
        Message::tr("no entry can be a query: that takes a superfamily of %1 members, and a Swiss-Prot entry "
                    "with %2 references")
            .with(kFewestMembers, kFewestReferences));
  return candidates;
}

std::vector<size_t> hardestOfEachSuperfamily(const Library& library, const std::vector<size_t>& candidates,
                                             const FilterRun& firstRound) {
  std::vector<size_t> order(candidates.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](size_t index) {
    return std::tie(firstRound.outcomes[index].found, library.sequences[candidates[index]].name);
  });
  std::vector<bool> taken(library.labels.superfamilyNames.size());
  std::vector<size_t> hardest;
  for (const size_t index : order) {
    const int superfamily = library.labels.superfamilyOf[candidates[index]];
    if (!taken[superfamily]) hardest.push_back(candidates[index]);
    taken[superfamily] = true;
  }
  std::ranges::sort(hardest);
  return hardest;
}

double textSeparation(const Labels& labels, const Literature& literature, const std::vector<size_t>& queries,
                      WordWeights weights, Progress& progress) {
  constexpr size_t kMostStrangers = 3000;
  std::vector<size_t> labelled;
  for (size_t sequence = 0; sequence < labels.superfamilyOf.size(); ++sequence)
    if (labels.superfamilyOf[sequence] != Labels::kUnknown) labelled.push_back(sequence);
  std::vector<std::pair<int, Text>> sample;
  for (size_t place = 0; place < labelled.size(); place += labelled.size() / kMostStrangers + 1)
    sample.emplace_back(labels.superfamilyOf[labelled[place]], literature.textOf(labelled[place], weights));

  std::vector<double> chances(queries.size());
  parallelFor(queries.size(), progress, [&](size_t index) {
    const int superfamily = labels.superfamilyOf[queries[index]];
    const Text own = literature.textOf(queries[index], weights);
    std::vector<double> strangers;
    for (const auto& [other, text] : sample)
      if (other != superfamily) strangers.push_back(cosineSimilarity(own, text));
    std::ranges::sort(strangers);
    double wins = 0;
    double pairs = 0;
    for (const size_t homolog : labelled) {
      if (labels.superfamilyOf[homolog] != superfamily || homolog == queries[index]) continue;
      const auto tied =
          std::ranges::equal_range(strangers, cosineSimilarity(own, literature.textOf(homolog, weights)));
      wins += (tied.begin() - strangers.begin()) + tied.size() / 2.0;
      pairs += strangers.size();
    }
    chances[index] = pairs > 0 ? wins / pairs : 0.5;
  });
  return std::accumulate(chances.begin(), chances.end(), 0.0) / chances.size();
}

}  // namespace

std::vector<size_t> LiteratureBench::changedIn(const FilterRun& run) const {
  std::vector<size_t> changed;
  for (size_t query = 0; query < queries.size(); ++query)
    if (run.outcomes[query] != runs.front().outcomes[query]) changed.push_back(query);
  return changed;
}

std::vector<PrecisionRecall> interpolatedPrecision(const std::vector<bool>& isHomologByRank,
                                                   size_t homologs) {
  std::vector<PrecisionRecall> curve;
  double found = 0;
  for (size_t rank = 0; rank < isHomologByRank.size(); ++rank) {
    if (!isHomologByRank[rank]) continue;
    ++found;
    const PrecisionRecall point{found / homologs, found / (rank + 1)};
    while (!curve.empty() && curve.back().precision <= point.precision) curve.pop_back();
    curve.push_back(point);
  }
  return curve;
}

FilterRun runFilter(const Library& library, const Literature* literature, const ProfilePrior& prior,
                    const IterationOptions& options, const std::vector<size_t>& places, Progress& progress) {
  const std::vector<size_t> sizes = superfamilySizes(library.labels);
  FilterRun run{.drop = options.drop};
  std::vector<std::pair<double, bool>> ranking;
  const auto judge = [&](size_t query, IteratedResult&& result) {
    QueryOutcome outcome{{.homologs = sizes[library.labels.superfamilyOf[places[query]]] - 1},
                         result.converged};
    for (const RoundHit& hit : result.rounds.back().hits) {
      const Hit pair{static_cast<uint32_t>(places[query]), static_cast<uint32_t>(hit.subject)};
      const Verdict verdict = verdictOf(pair, library.labels, SameFold::Error);
      if (verdict == Verdict::Ignored) continue;
      const bool isHomolog = verdict == Verdict::Homolog;
      ranking.emplace_back(-hit.z, isHomolog);
      if (hit.evalue < options.inclusion) ++(isHomolog ? outcome.found : outcome.errors);
      if (hit.fate == Fate::Dropped) ++(isHomolog ? run.droppedHomologs : run.droppedErrors);
    }
    run.pooled.homologs += outcome.homologs;
    run.pooled.found += outcome.found;
    run.pooled.errors += outcome.errors;
    run.outcomes.push_back(outcome);
  };
  std::vector<IteratedQuery> queries;
  queries.reserve(places.size());
  for (const size_t place : places) queries.push_back({.sequence = library.sequences[place]});
  IteratedSearcher(library.sequences, prior, options, literature, progress).search(queries, judge, progress);

  std::ranges::sort(ranking);
  std::vector<bool> isHomologByRank;
  isHomologByRank.reserve(ranking.size());
  for (const auto& hit : ranking) isHomologByRank.push_back(hit.second);
  run.curve = interpolatedPrecision(isHomologByRank, run.pooled.homologs);
  double recall = 0;
  for (const PrecisionRecall& point : run.curve) {
    run.averagePrecision += (point.recall - recall) * point.precision;
    recall = point.recall;
  }
  return run;
}

LiteratureBench chooseFilterQueries(const Library& library, const Literature& literature,
                                    const ProfilePrior& prior, const LiteratureBenchOptions& options,
                                    Progress& progress) {
  LiteratureBench bench{.queries = candidateQueries(library, literature, options.onlyWithAbstracts)};
  if (!options.everyCandidate) {
    IterationOptions oneRound = options.iteration;
    oneRound.rounds = 1;
    oneRound.drop = 0;
    bench.queries = hardestOfEachSuperfamily(
        library, bench.queries, runFilter(library, nullptr, prior, oneRound, bench.queries, progress));
  }
  for (const size_t query : bench.queries) bench.names.push_back(library.sequences[query].name);
  bench.textSeparation =
      textSeparation(library.labels, literature, bench.queries, options.iteration.wordWeights, progress);
  return bench;
}

LiteratureBench benchLiteratureFilter(const Library& read, const Literature& literature,
                                      const ProfilePrior& prior, const LiteratureBenchOptions& options,
                                      Progress& progress) {
  IterationOptions iteration = options.iteration;
  for (const double drop : options.drops) checkIterationOptions({.drop = drop});
  checkIterationOptions(iteration);
  const Library library{read.name, read.sequences, benchmarkLabels(read, SameFold::Error, progress)};
  // One round of every candidate takes about as long as three runs of the chosen ones.
  const double choosing = options.everyCandidate ? 0 : 3;
  progress.begin(Message::tr("Searching with and without the filter"), choosing + options.drops.size());
  LiteratureBench bench;
  {
    Progress step(progress, choosing);
    bench = chooseFilterQueries(library, literature, prior, options, step);
  }
  for (const double drop : options.drops) {
    iteration.drop = drop;
    Progress step(progress, 1);
    bench.runs.push_back(runFilter(library, &literature, prior, iteration, bench.queries, step));
  }
  return bench;
}

}  // namespace logodds
