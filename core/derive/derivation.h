#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/derive/counts/tally.h"
#include "core/derive/method.h"
#include "core/io/files.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

class Alignment;
struct FamilyLetters;

inline constexpr int kLargestScale = 1000;

/// The recipe of a matrix, all but its data.
struct DerivationOptions {
  Method method = Method::Corblosum;
  int threshold = 62;                   ///< 0 to 100, or kNoClustering
  std::optional<int> scale;             ///< k, for a unit of 1/k bit; left empty, it follows from the entropy
  int minWidth = 5;                     ///< of a block cut from a gapped alignment; PFASUM cuts none
  std::vector<std::string> leftOut;     ///< names of families that do not count
  std::optional<Alphabet> alphabet;     ///< of the letters that count; left empty, it is recognised
  std::optional<DataFile> lettersFrom;  ///< sequences whose letters count in the place of the alignments' own
  std::optional<double> pseudocounts;   ///< see withPseudocounts()

  bool operator==(const DerivationOptions&) const = default;
};

FamilyLetters familyLetters(const DerivationOptions& options);

/// Throws a UsageError for options that make no sense.
void validate(const DerivationOptions& options);
/// The same for a threshold that is not from 0 to 100.
void validatePercentage(int threshold);
/// Those of the names that mean this family. "seed" means every family of that name, in any subfolder;
/// "kinases/seed" and "./seed" mean one.
std::vector<std::string> namesAmong(const std::set<std::string>& names, const Alignment& family);
/// For a name to leave out that no family has, which is most likely a slip.
[[noreturn]] void refuseUnknownFamily(const std::string& name);

/// What a matrix says it was derived from: "blocks-5.0" for "data/blocks-5.0.dat.gz".
std::string sourceName(const std::vector<Path>& paths);

struct Intake;

/// Reads the alignments once, a few families at a time, and counts their pairs at each of `thresholds`,
/// which ascend. The threshold in `options` is not used. Notes what it mapped or skipped.
std::vector<Tally> tallyFiles(const std::vector<Path>& paths, const DerivationOptions& options,
                              const std::vector<int>& thresholds, Progress& progress,
                              Intake* counted = nullptr);

/// The matrix of a tally at the threshold of `options`, with a note on the pairs that were never seen.
SubstitutionMatrix finishMatrix(const Tally& tally, const DerivationOptions& options, std::string_view source,
                                Progress& progress);

}  // namespace logodds
