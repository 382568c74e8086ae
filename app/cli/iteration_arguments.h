#pragma once

#include "app/cli/arguments.h"
#include "core/search/iterated_search.h"

namespace logodds {

/// --rounds, and the options that only a profile search has.
class IterationArguments {
 public:
  void addTo(Arguments& arguments);
  /// For a command that sets the share to drop itself.
  void addAllButDropTo(Arguments& arguments);
  /// --pssm, for a command that calls search().
  void addPssmTo(Arguments& arguments);

  /// Whether --rounds was given. Throws a UsageError if it was not but an option that needs it was.
  [[nodiscard]] bool isRequested() const;
  [[nodiscard]] IterationOptions options() const;
  /// `sequenceFiles` are those of the library and the queries.
  [[nodiscard]] LiteratureSources sources(std::vector<Path> sequenceFiles) const;
  /// Null unless --drop or --abstracts was given.
  [[nodiscard]] std::unique_ptr<Literature> literature(const Sequences& library,
                                                       std::vector<Path> sequenceFiles,
                                                       Progress& progress) const;

  struct Inputs {
    const Sequences& queries;
    const Sequences& library;
    std::vector<Path> files;  ///< of both
    ProfilePrior prior;
    double maxEvalue = 10;
  };
  /// Calls `take` with each query's last round, in order, and writes the PSSM if one was asked for.
  void search(const Inputs& inputs, const std::function<void(size_t query, const Round&)>& take,
              Progress& progress) const;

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

/// The word for a fate in a column of search results.
std::string_view fateName(Fate fate);

}  // namespace logodds
