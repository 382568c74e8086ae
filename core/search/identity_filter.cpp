#include "core/search/identity_filter.h"

#include <atomic>
#include <cmath>

#include "core/align/pairwise/library_scores.h"
#include "core/align/pairwise/pairwise.h"
#include "core/base/error.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/statistics/gapped_statistics.h"

namespace logodds {
namespace {

using Places = std::vector<uint32_t>;

Scoring usualScoringOf(Alphabet alphabet) {
  const SubstitutionMatrix matrix = loadMatrix(usualMatrixName(alphabet), {alphabet});
  return {scoreTable(matrix), defaultGaps(matrix)};
}

/// BLAST's for protein. Where alignments are not local, every score is taken to be beyond chance.
GappedParameters parametersOf(const Scoring& scoring) {
  if (scoring.table.alphabet.isProtein()) return {0.267, 0.041};
  return gappedParameters(scoring).value_or(GappedParameters{100, 1});
}

/// Every list of places here is longest first.
class IdentityCutter {
 public:
  IdentityCutter(const Sequences& sequences, double maxPercent)
      : sequences_(sequences),
        maxPercent_(maxPercent),
        scoring_(usualScoringOf(alphabetOf(sequences))),
        chance_(parametersOf(scoring_)),
        withBonus_(scoring_),
        dropped_(sequences.size()) {
    for (int letter = 0; letter < scoring_.table.alphabet.letterCount(); ++letter)
      ++withBonus_.table[letter][letter];
    for (const Sequence& sequence : sequences) {
      int ownScore = 0;
      for (const Code code : encodeSequence(sequence)) ownScore += scoring_.table[code][code];
      ownScores_.push_back(ownScore);
      logLengths_.push_back(std::log(sequence.residues.size()));
    }
  }

  /// Settles the longer half first, so that only sequences that stay are ever searched with.
  Places cut(std::span<const uint32_t> places, Progress& progress) {
    if (places.size() <= 1) return {places.begin(), places.end()};
    progress.begin(Message::tr("Cutting to %1% identity").with(maxPercent_), 4);
    Progress longerHalf(progress, 1), across(progress, 2), shorterHalf(progress, 1);
    const auto middle = places.begin() + std::ssize(places) / 2;
    Places kept = cut({places.begin(), middle}, longerHalf);
    const Places rest = cut(withoutRelatives(kept, {middle, places.end()}, across), shorterHalf);
    kept.insert(kept.end(), rest.begin(), rest.end());
    return kept;
  }

 private:
  [[nodiscard]] size_t lengthOf(size_t place) const { return sequences_[place].residues.size(); }

  [[nodiscard]] bool areTooMany(size_t identities, size_t one, size_t other) const {
    return 200.0 * static_cast<double>(identities) >
           maxPercent_ * static_cast<double>(lengthOf(one) + lengthOf(other));
  }

  /// By fixed constants and not by a fit to the library, which may be all one family. A peptide is too short
  /// for any score to be significant, so half of its score against itself will do.
  [[nodiscard]] bool isBeyondChance(int score, size_t longer, size_t shorter) const {
    constexpr double kChance = 1e-3;
    return 2 * score >= ownScores_[shorter] || chance_.lambda * score >= std::log(chance_.k / kChance) +
                                                                             logLengths_[longer] +
                                                                             logLengths_[shorter];
  }

  Places withoutRelatives(std::span<const uint32_t> kept, Places shorter, Progress& progress) {
    constexpr size_t kQueriesAtOnce = 128;
    progress.begin({}, static_cast<double>(kept.size()));
    while (!kept.empty()) {
      const auto some = kept.first(std::min(kQueriesAtOnce, kept.size()));
      kept = kept.subspan(some.size());
      const auto tooShort = std::ranges::partition_point(
          shorter, [&](uint32_t place) { return areTooMany(lengthOf(place), some.back(), place); });
      Progress step(progress, static_cast<double>(some.size()));
      if (tooShort == shorter.begin()) continue;
      const Subjects subjects(sequences_, {shorter.begin(), tooShort});
      std::vector<Codes> codes;
      codes.reserve(some.size());
      std::vector<Query> queries;
      for (const uint32_t place : some)
        queries.push_back({codes.emplace_back(encodeSequence(sequences_[place]))});
      const auto take = [&](size_t query, std::span<const int> scores) {
        dropRelatives(some[query], queries[query], subjects, scores, step);
      };
      scoreQueries(queries, subjects, scoring_, take, step);
      std::erase_if(shorter, [&](uint32_t place) { return dropped_[place].load(); });
    }
    return shorter;
  }

  void dropRelatives(size_t kept, const Query& query, const Subjects& subjects, std::span<const int> scores,
                     Progress& progress) {
    Places ranks;
    for (size_t rank = 0; rank < scores.size(); ++rank)
      if (const size_t other = subjects.indexOf(rank);
          isBeyondChance(scores[rank], kept, other) && !dropped_[other])
        ranks.push_back(rank);
    if (ranks.empty()) return;

    // With a bonus of 1 for each identity, a score rises by at least the identities of the best alignment.
    // Where relatives are many, that bound is quicker than their tracebacks.
    constexpr size_t kCostOfTraceback = 8;
    const auto sieve = [&](size_t, std::span<const int> raised) {
      std::erase_if(ranks, [&](uint32_t rank) {
        return !areTooMany(raised[rank] - scores[rank], kept, subjects.indexOf(rank));
      });
    };
    if (ranks.size() * kCostOfTraceback > scores.size())
      scoreQueries({&query, 1}, subjects, withBonus_, sieve, progress);

    PairAligner aligner(query, scoring_);
    for (const uint32_t rank : ranks) {
      const size_t other = subjects.indexOf(rank);
      if (dropped_[other]) continue;
      const AlignedPair pair = alignedPair(aligner.align(subjects.residues(rank), progress),
                                           sequences_[kept].residues, sequences_[other].residues);
      if (areTooMany(pair.identities, kept, other)) dropped_[other] = true;
    }
  }

  const Sequences& sequences_;
  double maxPercent_;
  Scoring scoring_;
  GappedParameters chance_;
  Scoring withBonus_;
  std::vector<int> ownScores_;
  std::vector<double> logLengths_;
  std::vector<std::atomic<bool>> dropped_;
};

}  // namespace

std::vector<size_t> cutToIdentity(const Sequences& sequences, double maxPercent, Progress& progress) {
  if (!(maxPercent > 0 && maxPercent <= 100))
    throw UsageError(Message::tr("The maximum identity must be above 0 and at most 100%"));
  Places kept = IdentityCutter(sequences, maxPercent).cut(longestFirst(sequences), progress);
  std::ranges::sort(kept);
  return {kept.begin(), kept.end()};
}

}  // namespace logodds
