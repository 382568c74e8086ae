#include "app/cli/iteration_arguments.h"

#include <fmt/format.h>

#include "app/cli/choices.h"
#include "core/base/error.h"
#include "core/formats/text.h"
#include "core/search/pssm.h"

namespace logodds {
namespace {

/// The number keeps repeated names apart, and no name can lead out of the folder.
Path pssmFileOf(size_t query, std::string_view name) {
  std::string safe(name.substr(0, 100));
  std::ranges::replace_if(
      safe, [](char letter) { return !isLetter(letter) && !isDigit(letter); }, '_');
  return fmt::format("{}-{}.pssm", query + 1, safe);
}

}  // namespace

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

void IterationArguments::addPssmTo(Arguments& arguments) {
  arguments.push_back({"--pssm", &pssm_,
                       "Write the last round's profile to this file; with several queries, folder", "PATH"});
}

bool IterationArguments::isRequested() const {
  const bool needsRounds = drop_ || inclusion_ || pseudocount_ || noMask_ || !composition_.empty() ||
                           !wordWeights_.empty() || !abstracts_.empty() || !pssm_.empty();
  if (needsRounds && !rounds_)
    throw UsageError(
        Message::tr("--drop, --abstracts, --pssm and the other options of a profile search need --rounds"));
  return rounds_.has_value();
}

IterationOptions IterationArguments::options() const {
  IterationOptions options{.mask = !noMask_, .pseudocount = pseudocount_, .drop = drop_.value_or(0)};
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

void IterationArguments::search(const Inputs& inputs,
                                const std::function<void(size_t query, const Round&)>& take,
                                Progress& progress) const {
  IterationOptions iteration = options();
  iteration.maxEvalue = inputs.maxEvalue;
  const auto texts = literature(inputs.library, inputs.files, progress);
  const IteratedSearcher searcher(inputs.library, inputs.prior, iteration, texts.get(), progress);
  const bool toFolder = !pssm_.empty() && inputs.queries.size() > 1;
  if (toFolder) std::filesystem::create_directories(pssm_);
  size_t unconverged = 0;
  const auto report = [&](size_t query, IteratedResult&& result) {
    take(query, result.rounds.back());
    unconverged += !result.converged;
    if (!pssm_.empty())
      writeFile(toFolder ? pssm_ / pssmFileOf(query, inputs.queries[query].name) : Path(pssm_),
                asciiPssm(result.rounds.back(), result.rounds.front()));
  };
  searcher.search(iteratedQueries(inputs.queries), report, progress);
  if (unconverged > 0 && iteration.rounds > 1)
    progress.note(Message::tr("Queries that had not converged after %1 rounds: %2 of %3")
                      .with(iteration.rounds, unconverged, inputs.queries.size()));
}

std::string_view fateName(Fate fate) {
  constexpr std::array kNames{"weak", "included", "dropped", "self", "forced-in", "forced-out"};
  return kNames[static_cast<size_t>(fate)];
}

}  // namespace logodds
