#include "core/search/profile/iterated_search.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/search/profile/composition.h"
#include "core/search/statistics/masking.h"
#include "core/search/statistics/seg.h"

namespace logodds {
namespace {

Searcher searcherFor(const Sequences& library, const Scoring& scoring, const IterationOptions& options,
                     const Literature* literature, Progress& progress) {
  checkIterationOptions(options);
  if (options.drop > 0 && (!literature || literature->textCount() == 0))
    throw Error(
        Message::tr("The library has no text, so no hits can be dropped by it. Use a Swiss-Prot file, or "
                    "add a table of names and texts"));
  if (options.mask) return {maskSequences(library, progress), scoring, options.fit};
  return {library, scoring, options.fit};
}

ProfilePrior judgedPrior(ProfilePrior prior, Fit fit) {
  prior.scoring = judgedScoring(prior.scoring, fit);
  return prior;
}

std::vector<Codes> searchedResidues(std::span<const IteratedQuery> queries, const Subjects& library,
                                    const IterationOptions& options, Progress& progress) {
  std::vector<Codes> codes(queries.size());
  parallelFor(queries.size(), progress, [&](size_t index) {
    codes[index] = encodeResidues(queries[index].sequence.residues);
    if (options.mask && options.fit == Fit::Ssearch) codes[index] = maskLowComplexity(codes[index]);
  });
  if (!options.mask || options.fit == Fit::Ssearch) return codes;
  return maskedQueries(std::vector<CodeSpan>(codes.begin(), codes.end()), library, progress);
}

/// Flags the least similar of the included hits. Of equals, the one with the higher E-value goes.
void dropLeastSimilar(std::vector<RoundHit>& hits, double share) {
  std::vector<RoundHit*> included;
  for (RoundHit& hit : hits)
    if (hit.fate == Fate::Included) included.push_back(&hit);
  std::ranges::reverse(included);
  std::ranges::stable_sort(included, {}, &RoundHit::similarity);
  included.resize(static_cast<size_t>(share * included.size() + 1e-9));
  for (RoundHit* hit : included) hit->fate = Fate::Dropped;
}

}  // namespace

/// One query on its way through the rounds.
class IteratedSearcher::Run {
 public:
  Run(const IteratedSearcher& owner, const IteratedQuery& query, CodeSpan masked)
      : owner_(owner), options_(owner.options_), query_(query), next_(matrixProfile(masked, owner.prior_)) {}

  [[nodiscard]] bool isFinished() const { return finished_; }
  [[nodiscard]] Query nextQuery() const {
    return result_.rounds.empty() ? Query{next_.query} : Query{next_.query, next_.scores};
  }
  IteratedResult takeResult() { return std::move(result_); }

  void finishRound(QueryResult&& found, Progress& progress) {
    Round& round = result_.rounds.emplace_back(Round{.profile = std::move(next_), .fit = found.fit});
    for (SearchHit& hit : found.hits) round.hits.push_back({std::move(hit)});
    if (roundNumber() == 1) identifyQuery(round.hits);
    if (options_.composition) rescore(round, progress);
    decideFates(round.hits);

    std::vector<ProfileMember> members;
    std::set<size_t> included;
    for (RoundHit& hit : round.hits) {
      if (entersProfile(hit.fate)) {
        members.push_back({&hit.alignment, owner_.searcher_.residuesOf(hit)});
        included.insert(hit.subject);
        enteredRound_.try_emplace(hit.subject, roundNumber());
      }
      if (const auto entered = enteredRound_.find(hit.subject); entered != enteredRound_.end())
        hit.enteredRound = entered->second;
    }
    const auto isPending = [&](const Overrule& overrule) { return overrule.fromRound >= roundNumber(); };
    result_.converged =
        std::ranges::includes(included_, included) && std::ranges::none_of(query_.overrules, isPending);
    included_ = std::move(included);
    finished_ = result_.converged || roundNumber() == options_.rounds;
    if (!finished_)
      next_ = buildProfile(round.profile.query, members, owner_.prior_, options_.pseudocount, progress);
    std::erase_if(round.hits, [&](const RoundHit& hit) { return hit.evalue > options_.maxEvalue; });
  }

 private:
  [[nodiscard]] int roundNumber() const { return static_cast<int>(result_.rounds.size()); }

  /// The query's own entry has its residues; of several, that with its name.
  void identifyQuery(const std::vector<RoundHit>& hits) {
    for (const RoundHit& hit : hits) {
      const Sequence& subject = owner_.library_[hit.subject];
      if (subject.residues == query_.sequence.residues && (!self_ || subject.name == query_.sequence.name))
        self_ = hit.subject;
    }
    const Literature* literature = owner_.literature_;
    if (!literature) return;
    result_.text = query_.text.empty() ? literature->textNamed(query_.sequence.name, options_.wordWeights)
                                       : literature->textFrom(query_.text, options_.wordWeights);
    if (result_.text.empty() && query_.text.empty() && self_)
      result_.text = literature->textOf(*self_, options_.wordWeights);
  }

  void rescore(Round& round, Progress& progress) const {
    CompositionRescorer rescorer(round.profile, owner_.prior_);
    for (RoundHit& hit : round.hits) {
      const CodeSpan residues = owner_.searcher_.residuesOf(hit);
      auto [alignment, score] = rescorer.align(residues, progress);
      hit.z += (score - hit.score) / round.fit.deviation.at(logOfLength(residues.size()));
      hit.score = alignment.score;
      hit.evalue = evalueOfZ(hit.z, round.fit.librarySize);
      hit.bits = round.fit.bits(hit.z, residues.size());
      hit.alignment = std::move(alignment);
    }
    std::erase_if(round.hits, [](const RoundHit& hit) { return hit.alignment.steps.empty(); });
    std::ranges::sort(round.hits, {}, [](const RoundHit& hit) { return std::pair(-hit.z, hit.subject); });
  }

  void decideFates(std::vector<RoundHit>& hits) {
    for (RoundHit& hit : hits) {
      hit.fate = hit.evalue < options_.inclusion ? Fate::Included : Fate::Weak;
      if (hit.subject == self_) hit.fate = Fate::Self;
      if (result_.text.empty()) continue;
      const auto [known, isNew] = similarities_.try_emplace(hit.subject);
      if (isNew)
        known->second =
            cosineSimilarity(result_.text, owner_.literature_->textOf(hit.subject, options_.wordWeights));
      hit.similarity = known->second;
    }
    if (!result_.text.empty()) dropLeastSimilar(hits, options_.drop);
    // After the filter, so that overruling one hit never changes the fate of another.
    for (const Overrule& overrule : query_.overrules) {
      const auto hit = std::ranges::find(hits, overrule.subject, &RoundHit::subject);
      if (overrule.fromRound <= roundNumber() && hit != hits.end() && hit->fate != Fate::Self)
        hit->fate = overrule.include ? Fate::ForcedIn : Fate::ForcedOut;
    }
  }

  const IteratedSearcher& owner_;
  const IterationOptions& options_;
  const IteratedQuery& query_;
  IteratedResult result_;
  Profile next_;
  std::optional<size_t> self_;
  std::set<size_t> included_;
  std::map<size_t, int> enteredRound_;
  std::map<size_t, double> similarities_;
  bool finished_ = false;
};

IteratedSearcher::IteratedSearcher(const Sequences& library, ProfilePrior prior,
                                   const IterationOptions& options, const Literature* literature,
                                   Progress& progress)
    : library_(library),
      prior_(judgedPrior(std::move(prior), options.fit)),
      options_(options),
      literature_(literature),
      searcher_(searcherFor(library, prior_.scoring, options, literature, progress)) {}

void IteratedSearcher::finishRuns(std::span<Run> runs, Progress& progress) const {
  const SearchOptions wanted{.maxEvalue = std::max(options_.maxEvalue, options_.inclusion),
                             .maxAlignedEvalue = options_.composition ? -1 : HUGE_VAL};
  progress.begin(Message::tr("Searching with profiles"), 1);
  // How many rounds there will be is unknown, so each counts for a share of what is left.
  constexpr double kShareOfRest = 0.3;
  for (double rest = 1;; rest *= 1 - kShareOfRest) {
    std::vector<Run*> active;
    std::vector<Query> queries;
    for (Run& run : runs) {
      if (run.isFinished()) continue;
      active.push_back(&run);
      queries.push_back(run.nextQuery());
    }
    if (active.empty()) return;
    Progress step(progress, rest * kShareOfRest);
    step.begin(Message::tr("Searching with profiles"), searcher_.cellsOf(queries));
    std::vector<QueryResult> found = searcher_.search(queries, wanted, step);
    parallelFor(active.size(), step,
                [&](size_t index) { active[index]->finishRound(std::move(found[index]), step); });
  }
}

void IteratedSearcher::search(std::span<const IteratedQuery> queries, const Consumer& take,
                              Progress& progress) const {
  // Every round of a batch is held until its last query ends. Long queries and large libraries fill more.
  const size_t batchResidues = std::clamp<size_t>(600'000'000 / (library_.size() + 1), 1000, 40'000);
  double total = 0;
  for (const IteratedQuery& query : queries) total += static_cast<double>(query.sequence.residues.size());
  const std::vector<Codes> masked = searchedResidues(queries, searcher_.subjects(), options_, progress);
  progress.begin(Message::tr("Searching with profiles"), total);
  for (size_t first = 0; first < queries.size();) {
    std::vector<Run> runs;
    size_t residues = 0;
    while (first + runs.size() < queries.size() && residues < batchResidues) {
      const IteratedQuery& query = queries[first + runs.size()];
      runs.emplace_back(*this, query, masked[first + runs.size()]);
      residues += query.sequence.residues.size();
    }
    Progress batch(progress, static_cast<double>(residues));
    finishRuns(runs, batch);
    for (Run& run : runs) {
      IteratedResult result = run.takeResult();
      if (options_.drop > 0 && result.text.empty())
        progress.note(Message::tr("No hits are dropped for a query that has no text"));
      take(first++, std::move(result));
    }
  }
}

std::vector<IteratedQuery> iteratedQueries(std::span<const Sequence> sequences) {
  std::vector<IteratedQuery> queries;
  queries.reserve(sequences.size());
  for (const Sequence& sequence : sequences) queries.push_back({.sequence = sequence});
  return queries;
}

}  // namespace logodds
