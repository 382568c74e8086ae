#include "core/matrix/built_in_matrices.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/base/resources.h"
#include "core/formats/citations.h"
#include "core/formats/matrices/matrix_reader.h"
#include "core/io/limits.h"
#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"

namespace logodds {
namespace {

constexpr std::string_view kMatrixFolder = "matrices/", kMatrixExtension = ".mat", kMat3di = "mat3di";

struct PublishedSeries {
  std::string_view name;
  std::string_view source;
  std::string_view citation;
  bool isClustered = false;
};

constexpr std::string_view kBenner1994 =
    "Benner SA, Cohen MA, Gonnet GH (1994). Amino acid substitution during functionally constrained "
    "divergent "
    "evolution of protein sequences. Protein Eng 7:1323";

constexpr PublishedSeries kPublishedSeries[] = {
    {"BLOSUM", "BLOCKS 5.0", kHenikoff1992, true},
    {"RBLOSUM", "BLOCKS 5.0", kStyczynski2008, true},
    {"CorBLOSUM", "BLOCKS 5.0", kHess2016, true},
    {"PFASUM", "Pfam 29.0 seed alignments", kKeul2017, true},
    {"VTML", "SYSTERS alignments", kMueller2002},
    {"PAM", "1,572 changes in closely related proteins", kDayhoff1978},
    {"MD", "Closely related Swiss-Prot sequences", kJones1992},
    {"OPTIMA", "Optimised on distant homologs", kKann2000},
    {"MIQS", "Optimised in the principal components of nine matrices",
     "Yamada K, Tomii K (2014). Revisiting amino acid substitution matrices for identifying distantly "
     "related "
     "proteins. Bioinformatics 30:317"},
    {"GONNET", "All pairs of a sequence database",
     "Gonnet GH, Cohen MA, Benner SA (1992). Exhaustive matching of the entire protein sequence database. "
     "Science 256:1443"},
    {"BENNER", "Pairs of sequences within a band of distances", kBenner1994},
    {"GENETIC", "The genetic code", kBenner1994},
    {"JONES", "Closely related Swiss-Prot sequences, at 250 PAM", kJones1992},
    {"STR", "Structure-based alignments",
     "Henikoff S, Henikoff JG (1993). Performance evaluation of amino acid substitution matrices. Proteins "
     "17:49"},
    {"JOHNSON", "Structure-based alignments",
     "Johnson MS, Overington JP (1993). A structural basis for sequence comparisons. J Mol Biol 233:716"},
    {"RISLER", "Superposed structures",
     "Risler JL, Delorme MO, Delacroix H, Henaut A (1988). Amino acid substitutions in structurally related "
     "proteins. J Mol Biol 204:1019"},
    {"RAO", "Physical parameters of the residues",
     "Mohana Rao JK (1987). New scoring matrix for amino acid residue exchanges based on residue "
     "characteristic physical parameters. Int J Pept Protein Res 29:276"},
    {"LEVIN", "Proteins of known secondary structure",
     "Levin JM, Robson B, Garnier J (1986). An algorithm for secondary structure determination in proteins "
     "based on sequence similarity. FEBS Lett 205:303"},
    {"FENG", "The residues' structures and the genetic code",
     "Feng DF, Johnson MS, Doolittle RF (1985). Aligning amino acid sequences: comparison of commonly used "
     "methods. J Mol Evol 21:112"},
    {"MCLACHLAN", "Substitutions in families of homologous proteins",
     "McLachlan AD (1971). Tests for comparing related amino-acid sequences. J Mol Biol 61:409"},
    {kMat3di, "TM-align pairs of SCOPe40", kVanKempen2024},
};

/// Table 1 of Hess et al. 2016. Their files have no header.
struct HessRow {
  std::string_view name;
  double entropy;
  int scale;
};

constexpr HessRow kHessTable[] = {
    {"RBLOSUM52", 0.4918, 3},     {"CorBLOSUM49", 0.4849, 3},    {"RBLOSUM64", 0.7003, 2},
    {"CorBLOSUM61", 0.6939, 2},   {"BLOSUM50_5.0", 0.4808, 3},   {"BLOSUM62_5.0", 0.6979, 2},
    {"BLOSUM50_13p", 0.2430, 4},  {"RBLOSUM59_13p", 0.2410, 4},  {"CorBLOSUM57_13p", 0.2479, 4},
    {"BLOSUM62_13p", 0.3672, 3},  {"RBLOSUM69_13p", 0.3601, 3},  {"CorBLOSUM66_13p", 0.3653, 3},
    {"BLOSUM50_14.3", 0.1509, 5}, {"RBLOSUM59_14.3", 0.1477, 5}, {"CorBLOSUM57_14.3", 0.1515, 5},
    {"BLOSUM62_14.3", 0.2685, 4}, {"RBLOSUM69_14.3", 0.2662, 4}, {"CorBLOSUM67_14.3", 0.2636, 4},
};

/// "CorBLOSUM66_13p" taken apart.
struct MatrixName {
  size_t series = 0;  ///< past the end of kPublishedSeries for none
  std::string_view release;
  size_t number = 0;

  auto operator<=>(const MatrixName&) const = default;
};

constexpr size_t kNoNumber = 1000;

MatrixName parseMatrixName(std::string_view name) {
  // STROMA is not of the series STR.
  const auto isOf = [&](const PublishedSeries& series) {
    return name.starts_with(series.name) &&
           (name == series.name || name == "BLOSUMN" || isDigit(name[series.name.size()]));
  };
  MatrixName parts;
  while (parts.series < std::size(kPublishedSeries) && !isOf(kPublishedSeries[parts.series])) ++parts.series;
  if (parts.series == std::size(kPublishedSeries)) return parts;
  name.remove_prefix(kPublishedSeries[parts.series].name.size());
  parts.number = parseCount(takeField(name, '_')).value_or(kNoNumber);
  parts.release = name.size() > 1 ? name : "";
  return parts;
}

std::string resourceOfMatrix(const std::string& name) {
  return fmt::format("{}{}{}", kMatrixFolder, name, name == kMat3di ? ".out" : kMatrixExtension);
}

/// Tells nearly all matrices apart without the cost of reading them. Every file is in the standard order.
bool hasFirstRow(const std::string& name, const ResidueVector& scores) {
  std::string_view text = resources().at(resourceOfMatrix(name));
  text.remove_prefix(text.find("\nA ") + 2);
  text = text.substr(0, text.find('\n'));
  return std::ranges::all_of(scores, [&](double score) { return parseNumber(takeWord(text)) == score; });
}

/// So that the name of match and mismatch scores says all about them.
std::string alphabetSuffix(Alphabet alphabet) {
  return alphabet == Alphabet::dna() ? "" : " (" + alphabet.name() + ")";
}

}  // namespace

void sortMatrixNames(std::vector<std::string>& names) {
  std::ranges::sort(names, {}, [](const std::string& name) {
    return std::pair(parseMatrixName(name), std::string_view(name));
  });
}

const std::vector<std::string>& builtInMatrixNames() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> found;
    for (const auto& [path, bytes] : resources())
      if (path.starts_with(kMatrixFolder) && path.ends_with(kMatrixExtension))
        found.push_back(Path(path).stem());
    sortMatrixNames(found);
    return found;
  }();
  return names;
}

std::vector<std::string> builtInMatrixNames(Alphabet alphabet) {
  if (alphabet.isProtein()) return builtInMatrixNames();
  if (alphabet == Alphabet::threeDi()) return {std::string(kMat3di)};
  std::vector<std::string> names{"+1/-1", "+1/-2", "+2/-1"};
  if (alphabet.isNucleotide())
    names = {"+2/-3", "+5/-4", "+1/-1", "+1/-2", "+1/-3"};  // BLASTN's and FASTA's first
  if (alphabet.residueCount() == 3) names.back() = "+2/-3";
  if (alphabet.residueCount() == 2)
    names = {"+1/-2", "+1/-3", "+1/-1"};  // the expected score must be below 0
  for (std::string& name : names) name += alphabetSuffix(alphabet);
  return names;
}

std::string usualMatrixName(Alphabet alphabet) {
  return alphabet.isProtein() ? "BLOSUM62" : builtInMatrixNames(alphabet).front();
}

std::optional<SubstitutionMatrix> matchMismatchMatrix(std::string_view scores, Alphabet alphabet) {
  std::string text(scores);
  if (const size_t minus = text.find("−"); minus != std::string::npos)
    text.replace(minus, std::string_view("−").size(), "-");
  std::string_view suffix = text;
  std::string_view rest = takeField(suffix, '(');
  const bool hasPlus = rest.starts_with('+');
  const auto match = parseNumber(trimmed(takeField(rest, '/').substr(hasPlus ? 1 : 0))),
             mismatch = parseNumber(trimmed(rest));
  if (!match || !mismatch || !(hasPlus || *mismatch < 0)) return std::nullopt;
  if (suffix.ends_with(')'))
    alphabet = Alphabet::named(takeField(suffix, ')'));
  else if (!suffix.empty())
    return std::nullopt;
  if (*match <= *mismatch || std::max(std::abs(*match), std::abs(*mismatch)) > kLargestScore)
    throw UsageError(Message::tr("In %1 a match must score more than a mismatch, and neither may pass %2")
                         .with(scores, kLargestScore));
  SubstitutionMatrix matrix{.name = fmt::format("{:+}/{}{}", *match, *mismatch, alphabetSuffix(alphabet)),
                            .alphabet = alphabet,
                            .letters = std::string(alphabet.residues()),
                            .method = "match/mismatch"};
  for (const char row : matrix.letters)
    for (const char column : matrix.letters) matrix.scores.push_back(row == column ? *match : *mismatch);
  return matrix;
}

void addPublication(SubstitutionMatrix& matrix) {
  const MatrixName parts = parseMatrixName(matrix.name);
  if (parts.series == std::size(kPublishedSeries)) return;
  const PublishedSeries& series = kPublishedSeries[parts.series];
  matrix.method = series.name;
  matrix.threshold =
      series.isClustered && parts.number <= 100 ? std::optional<int>(parts.number) : std::nullopt;
  matrix.source = series.source;
  matrix.citation = series.citation;
  const auto* row = std::ranges::find(kHessTable, matrix.name, &HessRow::name);
  if (row == std::end(kHessTable)) return;
  matrix.entropy = row->entropy;
  matrix.scale = row->scale;
  if (!parts.release.empty()) matrix.citation = kHess2016;
  if (parts.release == "13p") matrix.source = "BLOCKS 13+";
  if (parts.release == "14.3") matrix.source = "BLOCKS 14.3";
}

SubstitutionMatrix publicationOf(const std::string& name) {
  SubstitutionMatrix matrix{.name = name};
  addPublication(matrix);
  return matrix;
}

std::optional<int> numberInSeries(std::string_view name) {
  const MatrixName parts = parseMatrixName(name);
  if (parts.series == std::size(kPublishedSeries) || parts.number >= kNoNumber) return std::nullopt;
  return static_cast<int>(parts.number);
}

SubstitutionMatrix builtInMatrix(const std::string& name) {
  Progress progress;
  LineReader lines(":" + resourceOfMatrix(name), progress);
  SubstitutionMatrix matrix = readMatrix(lines);
  matrix.name = name;
  addPublication(matrix);
  return matrix;
}

std::optional<SubstitutionMatrix> builtInMatrixWith(const ResidueSquare& scores) {
  for (const std::string& name : builtInMatrixNames()) {
    if (!hasFirstRow(name, scores[0])) continue;
    if (SubstitutionMatrix matrix = builtInMatrix(name); residueScores(matrix) == scores) return matrix;
  }
  return std::nullopt;
}

std::optional<ResidueVector> publishedBackground(const SubstitutionMatrix& matrix) {
  if (!matrix.alphabet.isProtein()) {
    const bool isMat3di = matrix.alphabet == Alphabet::threeDi() &&
                          residueScores(matrix) == residueScores(builtInMatrix(std::string(kMat3di)));
    return isMat3di ? std::optional(matrix.alphabet.background()) : std::nullopt;
  }
  const auto known = builtInMatrixWith(residueScores(matrix));
  if (!known || !parseMatrixName(known->name).release.empty()) return std::nullopt;
  std::string_view name = known->name;
  const std::string key(known->threshold || name == "BLOSUMN" ? takeField(name, '_') : known->method);
  std::string_view table = resources().at("matrices/backgrounds.txt");
  const size_t row = table.find('\n' + key + ' ');
  if (row == std::string_view::npos) return std::nullopt;
  table.remove_prefix(row + 1 + key.size());
  ResidueVector background{};
  std::string_view percentages = takeField(table, '\n');
  for (double& frequency : background) frequency = parseNumber(takeWord(percentages)).value() / 100;
  return background;
}

}  // namespace logodds
