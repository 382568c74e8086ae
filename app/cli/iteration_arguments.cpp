#include "app/cli/iteration_arguments.h"

#include <fmt/format.h>

#include "app/cli/choices.h"
#include "core/base/error.h"
#include "core/io/input_guard.h"

namespace logodds {

void IterationArguments::addAllButDropTo(Arguments& arguments) {
  arguments.insert(
      arguments.end(),
      {{"--rounds", &rounds_, "Search with a profile of the hits, for at most this many rounds", "N"},
       {"--inclusion", &inclusion_, "Hits below this E-value go into the next profile (default: 0.001)", "E"},
       {"--abstracts", &abstracts_, "Texts for the filter: MEDLINE, PubMed XML, or a table of name and text",
        "FILE"},
       {.name = "--word-weights",
        .target = &wordWeights_,
        .help = "How words count in the filter (default: counts, as published)",
        .choices = choicesOf(kWordWeightNames)},
       {.name = "--composition",
        .target = &composition_,
        .help = "Rescore the hits of a profile search for their residue composition (default: off)",
        .choices = {"on", "off"}},
       {"--no-mask", &noMask_, "Leave low-complexity stretches unmasked in a profile search"},
       {"--pseudocount", &pseudocount_, "A fixed pseudocount (default: by each column's conservation)",
        "B"}});
}

void IterationArguments::addTo(Arguments& arguments) {
  addAllButDropTo(arguments);
  arguments.push_back({"--drop", &drop_,
                       "Keep this share of the hits, least similar text first, out of each profile: 0.1",
                       "SHARE"});
}

void IterationArguments::addAllButRoundsTo(Arguments& arguments) {
  Arguments own;
  addTo(own);
  arguments.insert(arguments.end(), own.begin() + 1, own.end());
}

void IterationArguments::addPssmTo(Arguments& arguments) {
  arguments.push_back({"--pssm", &pssm_,
                       "Write the last round's profile to this file; with several queries, folder", "PATH"});
}

bool IterationArguments::needsRounds() const {
  return drop_ || inclusion_ || pseudocount_ || noMask_ || !composition_.empty() || !wordWeights_.empty() ||
         !abstracts_.empty() || !pssm_.empty();
}

bool IterationArguments::isRequested() const {
  if (needsRounds() && !rounds_)
    throw UsageError(
        Message::tr("--drop, --abstracts, --pssm and the other options of a profile search need --rounds"));
  return rounds_.has_value();
}

IterationOptions IterationArguments::options(Fit fit) const {
  requireReplaceable(pssm_);
  IterationOptions options{
      .mask = !noMask_, .pseudocount = pseudocount_, .drop = drop_.value_or(0), .fit = fit};
  options.rounds = rounds_.value_or(options.rounds);
  options.inclusion = inclusion_.value_or(options.inclusion);
  if (!composition_.empty()) options.composition = composition_ == "on";
  if (!wordWeights_.empty()) options.wordWeights = chosen<WordWeights>(kWordWeightNames, wordWeights_);
  checkIterationOptions(options);
  return options;
}

LiteratureSources IterationArguments::sources(std::vector<Path> sequenceFiles) const {
  return {std::move(sequenceFiles), {abstracts_.begin(), abstracts_.end()}};
}

std::unique_ptr<Literature> IterationArguments::literature(const Sequences& library,
                                                           std::vector<Path> sequenceFiles,
                                                           Progress& progress) const {
  if (!drop_ && abstracts_.empty()) return nullptr;
  return std::make_unique<Literature>(library, sources(std::move(sequenceFiles)), progress);
}

}  // namespace logodds
