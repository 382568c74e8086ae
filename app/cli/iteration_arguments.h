#pragma once

#include "app/cli/arguments.h"
#include "core/search/profile/iterated_search.h"

namespace logodds {

/// --rounds, and the options that only a profile search has.
class IterationArguments {
 public:
  void addTo(Arguments& arguments);
  /// For a command that sets the share to drop itself.
  void addAllButDropTo(Arguments& arguments);
  /// For a command that has a --rounds of its own.
  void addAllButRoundsTo(Arguments& arguments);
  /// --pssm, for a command that can write profiles.
  void addPssmTo(Arguments& arguments);

  /// Whether an option was given that only a profile search has.
  [[nodiscard]] bool needsRounds() const;
  /// Whether --rounds was given. Throws a UsageError if it was not but an option that needs it was.
  [[nodiscard]] bool isRequested() const;
  [[nodiscard]] IterationOptions options(Fit fit) const;
  /// `sequenceFiles` are those of the library and the queries.
  [[nodiscard]] LiteratureSources sources(std::vector<Path> sequenceFiles) const;
  /// Null unless --drop or --abstracts was given.
  [[nodiscard]] std::unique_ptr<Literature> literature(const Sequences& library,
                                                       std::vector<Path> sequenceFiles,
                                                       Progress& progress) const;
  /// Empty unless it was given.
  [[nodiscard]] Path pssm() const { return pssm_; }

 private:
  std::optional<int> rounds_;
  std::optional<double> drop_;
  std::optional<double> inclusion_;
  std::optional<double> pseudocount_;
  bool noMask_ = false;
  std::string composition_;
  std::string wordWeights_;
  std::vector<std::string> abstracts_;
  std::string pssm_;
};

}  // namespace logodds
