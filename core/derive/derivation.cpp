#include "core/derive/derivation.h"

#include <set>

#include "core/base/error.h"
#include "core/derive/counted_matrix.h"
#include "core/derive/counts/pair_counts.h"
#include "core/derive/family_stream.h"
#include "core/derive/row_agreement.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/io/line_reader.h"
#include "core/matrix/matrix_facts.h"

namespace logodds {

void validatePercentage(int threshold) {
  if (threshold < 0 || threshold > 100)
    throw UsageError(Message::tr("The threshold must be from 0 to 100, not %1").with(threshold));
}

std::vector<std::string> namesAmong(const std::set<std::string>& names, const Alignment& family) {
  std::vector<std::string> found;
  if (names.empty()) return found;
  for (const std::string& name : {family.name, "./" + family.name, family.name.substr(family.folderLength)})
    if (names.contains(name)) found.push_back(name);
  return found;
}

void refuseUnknownFamily(const std::string& name) {
  throw Error(Message::tr("There is no family called %1 to leave out").with(name));
}

FamilyLetters familyLetters(const DerivationOptions& options) {
  return {{options.alphabet}, options.lettersFrom ? options.lettersFrom->path : Path()};
}

void validate(const DerivationOptions& options) {
  constexpr double kMostPseudocounts = 1e12;
  if (options.pseudocounts && !(*options.pseudocounts > 0 && *options.pseudocounts <= kMostPseudocounts))
    throw UsageError(Message::tr("Pseudocounts must be above 0 and at most %1, not %2")
                         .with(kMostPseudocounts, *options.pseudocounts));
  if (options.threshold != kNoClustering) validatePercentage(options.threshold);
  if (options.scale && (*options.scale < 1 || *options.scale > kLargestScale))
    throw UsageError(
        Message::tr("The scale must be from 1 to %1, not %2").with(kLargestScale, *options.scale));
  if (options.minWidth < 1)
    throw UsageError(
        Message::tr("The minimum block width must be at least 1, not %1").with(options.minWidth));
}

std::string sourceName(const std::vector<Path>& paths) {
  if (paths.empty()) return {};
  std::string first = nameOfFile(paths.front());
  if (paths.size() == 1) return first;
  return first + " and " +
         (paths.size() == 2 ? nameOfFile(paths.back()) : std::to_string(paths.size() - 1) + " more");
}

std::vector<Tally> tallyFiles(const std::vector<Path>& paths, const DerivationOptions& options,
                              const std::vector<int>& thresholds, Progress& progress, Intake* counted) {
  validate(options);
  const std::set<std::string> leftOut(options.leftOut.begin(), options.leftOut.end());
  std::set<std::string> neverMet = leftOut;
  size_t familiesLeftOut = 0;
  std::vector<Tally> sums(thresholds.size());
  Intake allIntake;
  RowAgreement allAgreement;

  const auto tallyBatch = [&](const std::vector<Alignment>& families) -> BatchMerge {
    PairCounter counter(options.method, thresholds);
    Intake intake;
    RowAgreement agreement;
    std::vector<std::vector<std::string>> skipped;
    for (const Alignment& family : families) {
      if (auto names = namesAmong(leftOut, family); !names.empty()) {
        skipped.push_back(std::move(names));
        continue;
      }
      const FamilyBlocks cut = blocksOf(family, options.method, options.minWidth);
      intake.add(cut.intake);
      const RowAgreement ofFamily = rowAgreementOf(family);
      ofFamily.requireAligned(family.name);
      agreement.add(ofFamily);
      for (const Block& block : cut.blocks)
        counter.add(block, clusterTreeOf(block, options.method, progress), progress);
    }
    return [&, tallies = counter.take(), intake, agreement, skipped] {
      addTallies(sums, tallies);
      allIntake.add(intake);
      allAgreement.add(agreement);
      familiesLeftOut += skipped.size();
      for (const auto& names : skipped)
        for (const std::string& name : names) neverMet.erase(name);
    };
  };
  streamFamilies(paths, tallyBatch, progress, familyLetters(options));

  if (!neverMet.empty()) refuseUnknownFamily(*neverMet.begin());
  allAgreement.requireAligned();
  if (familiesLeftOut > 0) progress.note(Message::tr("Families left out: %1.").with(familiesLeftOut));
  for (const Message& note : allIntake.notes(options.method, options.minWidth)) progress.note(note);
  if (counted) *counted = allIntake;
  return sums;
}

SubstitutionMatrix finishMatrix(const Tally& tally, const DerivationOptions& options, std::string_view source,
                                Progress& progress) {
  SubstitutionMatrix matrix =
      matrixOf(tally, options.method, options.threshold, options.scale, source, options.pseudocounts);
  if (!matrix.unobserved.empty())
    progress.note(
        (borrowsUnobserved(matrix)
             ? Message::tr("Pairs that were never seen, and take BLOSUM62's score (%1 of %2): %3")
             : Message::tr("Pairs that were never seen, and are scored by a pseudocount (%1 of %2): %3"))
            .with(matrix.unobserved.size(), matrix.alphabet.pairCount(),
                  pairNames(matrix.unobserved, matrix.alphabet)));
  return matrix;
}

}  // namespace logodds
