#include "app/cli/derivation_arguments.h"

#include "core/base/error.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

int matchedThreshold(const Series& series, const SubstitutionMatrix& other, Progress& progress) {
  const EntropyMatch match = series.match(other);
  progress.note(match.verdict);
  return match.threshold;
}

}  // namespace

std::vector<std::string> methodChoices() {
  std::vector<std::string> methods;
  methods.reserve(kMethods.size());
  for (const Method method : kMethods) methods.emplace_back(rulesOf(method).key);
  return methods;
}

Arguments DerivationArguments::ofAlignments(const Arguments& own) {
  Arguments arguments{
      {.name = "FILE",
       .target = &files_,
       .help = "Alignments or tables of aligned pairs, plain or gzipped, or folders of them",
       .required = true},

      {.name = "--leave-out",
       .target = &options_.leftOut,
       .help = "Families that do not count, by the names that the families command lists",
       .placeholder = "NAME"},
      alphabet_.argument(),
      {.name = "--letters-from",
       .target = &lettersFrom_,
       .help = "Count the letters that these sequences have for the same names and positions, such as 3Di",
       .placeholder = "FILE"}};
  arguments.insert(arguments.end(), own.begin(), own.end());
  return arguments;
}

Arguments DerivationArguments::ofData(const Arguments& own) {
  Arguments arguments = ofAlignments(own);
  arguments.insert(arguments.begin() + 1,
                   {{.name = "--method",
                     .target = &method_,
                     .help = "How rows are clustered and pairs are weighted",
                     .required = true,
                     .choices = methodChoices()},
                    {.name = "--min-width",
                     .target = &options_.minWidth,
                     .help = "The narrowest gap-free run of columns that counts as a block (not for pfasum)",
                     .placeholder = "N"}});
  return arguments;
}

Arguments DerivationArguments::ofOneMatrix(const Arguments& own) {
  Arguments arguments = ofData(own);
  arguments.insert(arguments.begin() + 2,
                   {{.name = "--threshold",
                     .target = &threshold_,
                     .help = "Cluster rows that are at least this identical, in percent from 0 to 100",
                     .placeholder = "T"},
                    {.name = "--match",
                     .target = &match_,
                     .help = "Take the threshold whose relative entropy is nearest to this matrix's",
                     .placeholder = "MATRIX"},
                    {.name = "--no-clustering", .target = &noClustering_, .help = "Count every pair of rows"},
                    {.name = "--scale",
                     .target = &options_.scale,
                     .help = "Score in units of 1/K bit (default: from the relative entropy)",
                     .placeholder = "K"},
                    {.name = "--pseudocounts",
                     .target = &options_.pseudocounts,
                     .help = "Add N pairs of chance, with the data's own background, to the counts",
                     .placeholder = "N"}});
  return arguments;
}

DerivationOptions DerivationArguments::dataOptions() const {
  DerivationOptions options = options_;
  options.method = methodNamed(method_).value_or(options.method);
  options.alphabet = alphabet_.stated();
  if (!lettersFrom_.empty()) options.lettersFrom = DataFile{lettersFrom_};
  validate(options);
  return options;
}

DerivationOptions DerivationArguments::matrixOptions() const {
  if (threshold_.has_value() + noClustering_ + !match_.empty() != 1)
    throw UsageError(Message::tr("Give exactly one of --threshold, --match and --no-clustering"));
  if (threshold_) validatePercentage(*threshold_);
  DerivationOptions options = dataOptions();
  options.threshold = threshold_.value_or(kNoClustering);
  return options;
}

SubstitutionMatrix DerivationArguments::derive(Progress& progress, Tally& tally) const {
  DerivationOptions options = matrixOptions();
  if (match_.empty()) {
    tally = tallyFiles(paths(), options, {options.threshold}, progress).front();
  } else {
    const SubstitutionMatrix other = loadMatrix(match_, progress, alphabet_.choice());
    const Series series = deriveSeries(paths(), options, progress);
    options.threshold = matchedThreshold(series, other, progress);
    tally = series.tallyAt(options.threshold);
  }
  return finishMatrix(tally, options, sourceName(paths()), progress);
}

TrainingData DerivationArguments::training() const {
  TrainingData data{.leftOut = options_.leftOut};
  for (const Path& path : paths()) {
    if (std::error_code ignored; std::filesystem::is_other(path, ignored)) return {};
    data.files.push_back(dataFile(path));
  }
  return data;
}

DerivationArguments::ByFamily DerivationArguments::deriveByFamily(Progress& progress) const {
  DerivationOptions options = matrixOptions();
  // First, so that a slip in its name does not wait for the alignments.
  const auto other =
      match_.empty() ? std::nullopt : std::optional(loadMatrix(match_, progress, alphabet_.choice()));
  const auto database = std::make_shared<FamilyDatabase>(loadFamilies(paths(), progress, options));
  database->requireFamilies(options.leftOut);
  ByFamily result{
      .clustered = std::make_shared<ClusteredDatabase>(database, options.method, options.minWidth, progress),
      .included = database->included(options.leftOut)};
  result.clustered->requireAligned(result.included);
  for (const Message& note :
       result.clustered->summary(result.included).intake.notes(options.method, options.minWidth))
    progress.note(note);
  if (other)
    options.threshold = matchedThreshold(result.clustered->series(options.method, result.included, progress),
                                         *other, progress);
  result.families = result.clustered->familyTallies(options.method, options.threshold, progress);
  result.total = sumOfFamilies(result.families, result.included);
  result.matrix = finishMatrix(result.total, options, database->source, progress);
  return result;
}

}  // namespace logodds
