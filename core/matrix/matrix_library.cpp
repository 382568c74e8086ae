#include "core/matrix/matrix_library.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/formats/catalogue.h"
#include "core/formats/matrices/matrix_reader.h"
#include "core/io/limits.h"
#include "core/io/text.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/log_odds.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

/// What two spellings of a name share: "vtml_200" is VTML200, and "BLOSUM62 13+" is BLOSUM62_13p.
std::string nameKey(std::string_view name) {
  std::string key = upperCased(name);
  std::erase_if(key, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
  std::ranges::replace(key, '+', 'P');
  return key;
}

std::optional<std::string> findName(const std::vector<std::string>& names, std::string_view name) {
  if (nameKey(name) == "GONNET1992") name = "GONNET";  // as Biopython calls it
  if (nameKey(name) == "OPTIMA") name = "OPTIMA5";
  // BLOCKS 5.0 goes without saying, but may be said.
  for (const std::string_view spelling :
       {name, name.ends_with("_5.0") ? name.substr(0, name.size() - 4) : name})
    if (const auto found = std::ranges::find(names, nameKey(spelling), nameKey); found != names.end())
      return *found;
  return std::nullopt;
}

Path downloadedMatrixPath(const std::string& name) {
  return dataFolder() / kDownloadedMatrices / (name + ".mat");
}

/// Turns target frequencies into scores as a derivation would.
void scoreFrequencies(SubstitutionMatrix& matrix) {
  LogOdds odds = logOddsOf(*matrix.targetFrequencies);
  matrix.unobserved = fillUnobserved(odds, matrix);
  matrix.entropy = matrix.entropy.value_or(odds.entropy);
  matrix.expected = matrix.expected.value_or(odds.expected);
  setScores(matrix, odds.bits, matrix.scale.value_or(scaleForEntropy(*matrix.entropy)), odds.background,
            matrix.alphabet.matrixExtras());
}

/// Rounding would flatten decimals in whole bits, or in nats, so they get a finer unit first. True if so.
bool refineCoarseUnit(SubstitutionMatrix& matrix) {
  const bool namesUnit = matrix.unroundedBits.has_value();
  if (!namesUnit && (hasWholeScores(matrix) || matrix.scale > 1)) return false;
  const auto implied = reliableFrequencies(matrix);
  if (!namesUnit) {
    if (!implied && !matrix.entropy) return false;
    const double scale = matrix.scale ? *matrix.scale : implied ? std::numbers::ln2 / implied->lambda : 2;
    if (scale >= 1.5) return false;
    matrix.scale = std::abs(scale - 1) < 0.05 ? 1 : scale;
    matrix.unroundedBits = scoresInBits(matrix);
    matrix.scale = scaleForEntropy(matrix.entropy ? *matrix.entropy : implied->entropy);
  }
  const ResidueSquare bits = *matrix.unroundedBits;
  setScores(matrix, bits, *matrix.scale, implied ? implied->background : matrix.alphabet.background(),
            matrix.alphabet.matrixExtras());
  return true;
}

/// Drops what was known in bits of scores that were taken to be in another unit.
void stateUnit(SubstitutionMatrix& matrix, double scale) {
  if (!(scale >= 0.01 && scale <= kLargestScore))
    throw UsageError(
        Message::tr("A unit is 1/K bit for K from 0.01 to %1, not %2").with(kLargestScore, scale));
  if (matrix.scale && *matrix.scale != scale && !matrix.scores.empty()) {
    matrix.entropy = matrix.expected = std::nullopt;
    matrix.unroundedBits = matrix.targetFrequencies = std::nullopt;
  }
  matrix.scale = scale;
}

/// Gives a copy of a built-in matrix the facts that its header left out.
void adoptKnownFacts(SubstitutionMatrix& matrix) {
  const auto known = builtInMatrixWith(residueScores(matrix));
  if (!known || (matrix.scale && known->scale && matrix.scale != known->scale)) return;
  if (!matrix.scale) matrix.scale = known->scale;
  if (!matrix.entropy) matrix.entropy = known->entropy;
  if (!matrix.expected) matrix.expected = known->expected;
  if (!matrix.method.empty()) return;
  matrix.method = known->method;
  matrix.threshold = known->threshold;
  matrix.source = known->source;
  matrix.citation = known->citation;
}

SubstitutionMatrix readUsableMatrix(LineReader& lines, const AlphabetChoice& alphabet,
                                    std::string_view entry = {}, std::optional<double> scale = {}) {
  SubstitutionMatrix matrix = readMatrix(lines, entry, alphabet);
  if (scale) stateUnit(matrix, *scale);
  if (matrix.scores.empty()) {
    scoreFrequencies(matrix);
    lines.note(Message::tr("target frequencies turned into scores in units of 1/%1 bit").with(*matrix.scale));
  } else if (refineCoarseUnit(matrix)) {
    lines.note(Message::tr("scores too coarse to round turned into units of 1/%1 bit").with(*matrix.scale));
  } else if (matrix.scale && !hasWholeScores(matrix)) {
    matrix.unroundedBits = scoresInBits(matrix);
  } else if (matrix.alphabet.isProtein()) {
    adoptKnownFacts(matrix);
  }
  if (std::ranges::any_of(matrix.scores, [](double score) { return !(std::abs(score) <= kLargestScore); }))
    lines.failAt(0, Message::tr("in its unit, the scores pass the limit of %1").with(kLargestScore));
  if (!matrix.unobserved.empty() && borrowsUnobserved(matrix))
    lines.note(Message::tr("pairs that were never observed have BLOSUM62's score: %1")
                   .with(pairNames(matrix.unobserved, matrix.alphabet)));
  return matrix;
}

SubstitutionMatrix withAsymmetryNoted(SubstitutionMatrix matrix, Progress& progress) {
  if (const auto pairs = asymmetricPairs(matrix); !pairs.empty())
    progress.note(Message::tr("%1 is not symmetric in %2; the row is the query's residue")
                      .with(matrix.name, pairNames(pairs, matrix.alphabet)));
  return matrix;
}

std::optional<SubstitutionMatrix> matrixOfName(const std::string& name, const AlphabetChoice& alphabet) {
  for (const Alphabet builtIn : {Alphabet(), Alphabet::threeDi()})
    if (const auto found = findName(builtInMatrixNames(builtIn), name)) return builtInMatrix(*found);
  return matchMismatchMatrix(name, alphabet.stated.value_or(alphabet.expected.value_or(Alphabet::dna())));
}

SubstitutionMatrix ofStatedAlphabet(SubstitutionMatrix matrix, const AlphabetChoice& alphabet) {
  if (alphabet.stated && !matrix.alphabet.goesWith(*alphabet.stated))
    throw Error(Message::tr("The alphabet of %1 is %2, not %3")
                    .with(matrix.name, matrix.alphabet.title(), alphabet.stated->title()));
  return matrix;
}

[[noreturn]] void failUnknownMatrix(const std::string& name) {
  const std::string key = nameKey(name);
  for (const DataSet& set : catalogue())
    for (const RemoteFile& file : set.files)
      if (set.kind == DataKind::Matrices && nameKey(file.path.stem().string()) == key)
        throw Error(Message::tr("%1 is not built in. Download it with \"Get Data\" in the window, or from "
                                "%2, and give its file")
                        .with(name, file.address));
  std::vector<std::string> similar;
  for (const std::string& known : builtInMatrixNames())
    if (key.size() > 3 && nameKey(known).starts_with(key) && contains(known, "_")) similar.push_back(known);
  if (!similar.empty() && similar.size() <= 3)
    throw Error(Message::tr("There is no matrix or file named %1. Did you mean %2?")
                    .with(name, joined(similar, ", ")));
  throw Error(Message::tr("There is no matrix or file named %1. \"logodds-cli matrix list\" shows the names")
                  .with(name));
}

}  // namespace

std::vector<std::string> downloadedMatrixNames() {
  std::vector<std::string> names;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(dataFolder() / kDownloadedMatrices, failure))
    if (const std::string name = entry.path().stem().string();
        entry.path().extension() == ".mat" && !findName(builtInMatrixNames(), name))
      names.push_back(name);
  sortMatrixNames(names);
  return names;
}

bool isMatrixName(std::string_view name) {
  return findName(builtInMatrixNames(), name) || findName(builtInMatrixNames(Alphabet::threeDi()), name) ||
         matchMismatchMatrix(name, {}) || findName(downloadedMatrixNames(), name);
}

SubstitutionMatrix loadMatrix(const std::string& given, Progress& progress, const AlphabetChoice& alphabet) {
  std::error_code ignored;
  const size_t at = given.rfind('@');
  const std::optional<double> scale = at == std::string::npos || std::filesystem::exists(given, ignored)
                                          ? std::nullopt
                                          : parseNumber(std::string_view(given).substr(at + 1));
  const std::string nameOrPath = scale ? given.substr(0, at) : given;
  const bool isFile = std::filesystem::exists(nameOrPath, ignored) || isResource(nameOrPath);
  if (std::filesystem::is_regular_file(nameOrPath, ignored) && isMatrixName(nameOrPath))
    progress.note(
        Message::tr("%1 is taken as the name of a matrix; write ./%1 for the file").with(nameOrPath));
  if (const auto named = matrixOfName(nameOrPath, alphabet))
    return withAsymmetryNoted(ofStatedAlphabet(scale ? withUnit(*named, *scale) : *named, alphabet),
                              progress);

  const auto downloaded = findName(downloadedMatrixNames(), nameOrPath);
  const size_t colon = nameOrPath.rfind(':');
  const bool namesEntry =
      !isFile && colon != std::string::npos && std::filesystem::exists(nameOrPath.substr(0, colon), ignored);
  if (!downloaded && !isFile && !namesEntry && !contains(nameOrPath, "/")) failUnknownMatrix(nameOrPath);
  const Path file = namesEntry ? nameOrPath.substr(0, colon) : nameOrPath;
  const std::string entry = namesEntry ? nameOrPath.substr(colon + 1) : "";
  Progress reading(progress, 0);
  LineReader lines(downloaded ? downloadedMatrixPath(*downloaded) : file, reading);
  SubstitutionMatrix matrix = readUsableMatrix(lines, downloaded ? AlphabetChoice() : alphabet, entry, scale);
  if (entry.empty()) matrix.name = nameOfFile(lines.name());
  if (downloaded && matrix.method.empty()) addPublication(matrix);
  return withAsymmetryNoted(ofStatedAlphabet(std::move(matrix), alphabet), progress);
}

SubstitutionMatrix loadMatrix(const std::string& nameOrPath, const AlphabetChoice& alphabet) {
  Progress progress;
  return loadMatrix(nameOrPath, progress, alphabet);
}

SubstitutionMatrix withUnit(SubstitutionMatrix matrix, double scale) {
  if (matrix.scale == scale) return matrix;
  stateUnit(matrix, scale);
  if (!refineCoarseUnit(matrix) && !hasWholeScores(matrix)) matrix.unroundedBits = scoresInBits(matrix);
  return matrix;
}

SubstitutionMatrix importMatrix(const std::string& name, std::string_view text, Progress& progress,
                                const AlphabetChoice& alphabet) {
  Progress reading(progress, 0);
  LineReader lines(name, text, reading);
  SubstitutionMatrix matrix = readUsableMatrix(lines, alphabet);
  if (matrix.name.empty()) matrix.name = name;
  return withAsymmetryNoted(std::move(matrix), progress);
}

}  // namespace logodds
