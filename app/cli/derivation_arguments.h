#pragma once

#include "app/cli/alphabet_argument.h"
#include "core/derive/family_database.h"

namespace logodds {

/// The words that --method takes.
std::vector<std::string> methodChoices();

/// The files and options that all commands that derive matrices share.
class DerivationArguments {
 public:
  /// FILE, --leave-out, --alphabet and --letters-from, and then the command's own.
  Arguments ofAlignments(const Arguments& own);
  /// Those, with --method and --min-width.
  Arguments ofData(const Arguments& own);
  /// Those, with --threshold, --no-clustering, --match, --scale and --pseudocounts.
  Arguments ofOneMatrix(const Arguments& own);

  [[nodiscard]] std::vector<Path> paths() const { return {files_.begin(), files_.end()}; }
  /// With the default threshold.
  [[nodiscard]] DerivationOptions dataOptions() const;

  [[nodiscard]] SubstitutionMatrix derive(Progress& progress, Tally& tally) const;

  /// A matrix with what each family gave to it.
  struct ByFamily {
    std::shared_ptr<const ClusteredDatabase> clustered;
    std::vector<bool> included;
    std::vector<Tally> families;
    Tally total;
    SubstitutionMatrix matrix;
  };
  /// Holds all the alignments in memory.
  [[nodiscard]] ByFamily deriveByFamily(Progress& progress) const;

  /// For the file of a matrix or a model. It has no files if one was a pipe.
  [[nodiscard]] TrainingData training() const;

 private:
  [[nodiscard]] DerivationOptions matrixOptions() const;

  std::vector<std::string> files_;
  std::string method_;
  AlphabetArgument alphabet_;
  std::string lettersFrom_;
  DerivationOptions options_;
  std::optional<int> threshold_;
  bool noClustering_ = false;
  std::string match_;
};

}  // namespace logodds
