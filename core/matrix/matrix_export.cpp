#include "core/matrix/matrix_export.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <numbers>

#include "core/base/error.h"
#include "core/formats/matrices/matrix_header.h"
#include "core/formats/matrices/matrix_latex.h"
#include "core/formats/matrices/matrix_writer.h"
#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

constexpr std::string_view kCommonLetters = "BZX*";

/// The rows after the residues: `ofProtein`, or all that another alphabet has and a file can hold.
std::string_view extraLettersOf(const SubstitutionMatrix& matrix, std::string_view ofProtein) {
  const std::string_view own = matrix.alphabet.letters().substr(matrix.alphabet.residueCount());
  return matrix.alphabet.isProtein() || ofProtein.empty() ? ofProtein : own == "?" ? "" : own;
}

SubstitutionMatrix withResidueValues(SubstitutionMatrix matrix, const ResidueSquare& values) {
  matrix.scale = requiredScale(matrix);
  matrix.letters = matrix.alphabet.residues();
  matrix.scores.clear();
  for (const ResidueVector& row : values) matrix.scores.insert(matrix.scores.end(), row.begin(), row.end());
  return matrix;
}

/// A matrix that was rounded from known scores gets those back.
SubstitutionMatrix withDecimals(SubstitutionMatrix matrix) {
  if (!matrix.unroundedBits || !matrix.scale || !hasWholeScores(matrix)) return matrix;
  const ResidueVector abundance = knownBackground(matrix).value_or(matrix.alphabet.background());
  for (size_t row = 0; row < matrix.letters.size(); ++row) {
    for (size_t column = 0; column < matrix.letters.size(); ++column) {
      const char first = matrix.letters[row], second = matrix.letters[column];
      if (first == '*' || second == '*') continue;
      const double exact =
          *matrix.scale * meanScore(matrix.alphabet, *matrix.unroundedBits, abundance, first, second);
      // The decimals must round to the score that they came from.
      double& score = matrix.at(row, column);
      score = std::round(std::clamp(exact, score - 0.4999, score + 0.4999) * 1e4) / 1e4;
    }
  }
  return matrix;
}

void requireSymmetry(const SubstitutionMatrix& matrix) {
  if (const auto pairs = asymmetricPairs(matrix); !pairs.empty())
    throw Error(Message::tr("%1 is not symmetric in %2, so a triangle cannot hold it")
                    .with(matrix.name, pairNames(pairs, matrix.alphabet)));
}

ResidueSquare targetFrequenciesOf(const SubstitutionMatrix& matrix) {
  if (const auto target = matrixFacts(matrix).target) return *target;
  throw Error(
      Message::tr("The scores of %1 are no log-odds, so it has no target frequencies").with(matrix.name));
}

std::vector<std::string> headerWithEstimates(const SubstitutionMatrix& matrix) {
  std::vector<std::string> header = matrixHeader(matrix);
  if (matrix.scale && matrix.entropy && matrix.expected) return header;
  const MatrixFacts facts = matrixFacts(matrix);
  std::vector<std::string> estimates;
  if (facts.scaleIsEstimated) estimates.push_back(fmt::format("unit 1/{} bit", *facts.scale));
  if (facts.entropyIsEstimated) estimates.push_back(fmt::format("H {:.4f} bits", *facts.entropy));
  if (facts.expectedIsEstimated) estimates.push_back(fmt::format("E {:.4f} bits", *facts.expected));
  if (facts.implied && !estimates.empty())
    header.push_back("Estimated from the scores: " + joined(estimates, ", "));
  return header;
}

/// MMseqs2 turns scores into target frequencies, and those into half bits under their own background. This
/// counts the cells that come out otherwise than by a change of unit.
int cellsMovedByMmseqs(const ResidueSquare& bits, const ResidueVector& background) {
  const auto size = static_cast<int>(bits.size());
  ResidueVector shift(size);
  for (int row = 0; row < size; ++row) {
    double odds = 0;
    for (int column = 0; column < size; ++column) odds += background[column] * std::exp2(bits[row][column]);
    shift[row] = std::log2(odds);
  }
  int moved = 0;
  for (int row = 0; row < size; ++row)
    for (int column = 0; column < size; ++column)
      moved += std::round(2 * (bits[row][column] - shift[row] - shift[column])) !=
               std::round(2 * bits[row][column]);
  return moved;
}

/// MMseqs2's own estimate of background and lambda fails, or never ends, on many published matrices.
std::string mmseqsText(const SubstitutionMatrix& matrix, std::vector<std::string> header) {
  // Its prefilter encodes sequences in this order, whatever the file's labels say.
  const Alphabet alphabet = matrix.alphabet;
  const std::string_view order = alphabet.isNucleotide() ? "ACTGX" : "ACDEFGHIKLMNPQRSTVWYX";
  if (alphabet.kind() == Alphabet::Kind::Own)
    throw Error(Message::tr("%1 takes no matrix of the alphabet %2").with("MMseqs2", alphabet.title()));
  const SubstitutionMatrix full =
      withLetters(withDecimals(matrix), std::string(1, alphabet.letterOf(alphabet.unknown())));
  const auto placeOf = [&](char letter) {
    return std::min<int>(alphabet.codeOf(letter), alphabet.residueCount());
  };
  const auto implied = impliedFrequencies(full);
  if (!implied)
    throw Error(Message::tr("The scores of %1 are no log-odds, which MMseqs2 needs").with(matrix.name));
  const double lambda = std::numbers::ln2 / requiredScale(matrix);
  const MatrixFacts facts = matrixFacts(matrix);
  const ResidueSquare bits = scoresInBits(full);
  const bool isEstimated = facts.backgroundIsEstimated || cellsMovedByMmseqs(bits, implied->background) <
                                                              cellsMovedByMmseqs(bits, facts.background);
  SubstitutionMatrix written{.letters = std::string(order)};
  std::vector<double> background;
  for (const char row : order) {
    for (const char column : order) written.scores.push_back(full.at(placeOf(row), placeOf(column)));
    background.push_back(row == 'X' ? 1e-5
                                    : (isEstimated ? implied->background : facts.background)[placeOf(row)]);
  }
  if (isEstimated) header.emplace_back("Estimated from the scores: the background");
  header.push_back(fmt::format("Background (precomputed optional): {:.5f}", fmt::join(background, " ")));
  header.push_back(fmt::format("Lambda     (precomputed optional): {:.5f}", lambda));
  return squareMatrixText(header, written);
}

enum class Counting {
  OpenPlusEach,     ///< open + k * extend, as here
  OpenCoversFirst,  ///< open + (k - 1) * extend
};

/// What another program needs. In `command`, {0} is the file, {1} and {2} the gap costs.
struct Consumer {
  std::string_view name;
  std::string_view extension;
  std::string_view letters;
  bool takesDecimals;
  Counting counting;
  std::string_view command;
};

constexpr Consumer kConsumers[] = {
    {"SSEARCH", ".mat", kCommonLetters, false, Counting::OpenPlusEach,
     "ssearch36 -p -s {0} -f -{1} -g -{2} queries.fa library.fa"},
    {"EMBOSS", ".mat", kCommonLetters, true, Counting::OpenCoversFirst,
     "water -datafile {0} -gapopen {1} -gapextend {2} -sprotein -outfile stdout queries.fa library.fa"},
    {"parasail", ".mat", kCommonLetters, false, Counting::OpenCoversFirst,
     "parasail_aligner -x -a sw_striped_sat -m {0} -o {1} -e {2} -q queries.fa -f library.fa -g hits.csv "
     "<&-"},
    {"MAFFT", ".mat", "", true, Counting::OpenPlusEach,
     "mafft --amino --aamatrix {0} sequences.fa > aligned.fa"},
    {"MUSCLE", ".mat", kCommonLetters, true, Counting::OpenCoversFirst,
     "muscle3 -seqtype protein -matrix {0} -gapopen -{1} -gapextend -{2} -center 0 -in sequences.fa -out "
     "aligned.fa"},
    {"ClustalW", ".mat", kCommonLetters, false, Counting::OpenPlusEach,
     "clustalw -type=protein -matrix={0} -pwmatrix={0} -infile=sequences.fa -outfile=aligned.aln"},
    {"MMseqs2", ".out", "X", true, Counting::OpenCoversFirst,
     "mmseqs easy-search queries.fa library.fa hits.tsv tmp --sub-mat aa:{0},nucl:nucleotide.out --gap-open "
     "aa:{1},nucl:5 --gap-extend aa:{2},nucl:2"},
    {"DIAMOND", ".mat", kCommonLetters, false, Counting::OpenPlusEach,
     "diamond blastp --custom-matrix {0} --gapopen {1} --gapextend {2} -q queries.fa -d library.fa -o "
     "hits.tsv"},
    {"HMMER", ".mat", kCommonLetters, false, Counting::OpenPlusEach,
     "phmmer --mxfile {0} --popen {1} --pextend {2} queries.fa library.fa"},
    {"LAST", ".mat", kCommonLetters, false, Counting::OpenPlusEach,
     "lastdb -p library library.fa && lastal -p {0} -a {1} -b {2} library queries.fa"},
    {"Biopython", ".mat", kCommonLetters, true, Counting::OpenCoversFirst,
     "aligner = Bio.Align.PairwiseAligner(mode=\"local\", "
     "substitution_matrix=Bio.Align.substitution_matrices."
     "read(\"{0}\"), open_gap_score=-{1}, extend_gap_score=-{2})"},
};

/// The programs that take other alphabets than protein.
struct OtherAlphabets {
  std::string_view name;
  std::string_view ofNucleotides;  ///< the command; empty for none
  std::string_view of3Di;          ///< "=" for the same as for protein
  bool takesAnyLetters = false;    ///< then with that command
};

constexpr OtherAlphabets kOtherAlphabets[] = {
    {"SSEARCH", "ssearch36 -n -s {0} -f -{1} -g -{2} queries.fa library.fa", "="},
    {"EMBOSS",
     "water -datafile {0} -gapopen {1} -gapextend {2} -snucleotide -outfile stdout queries.fa library.fa",
     "=", true},
    {"parasail", "=", "=", true},
    {"MUSCLE", "", "="},
    {"MMseqs2",
     "mmseqs easy-search queries.fa library.fa hits.tsv tmp --search-type 3 --sub-mat "
     "aa:blosum62.out,nucl:{0} "
     "--gap-open aa:11,nucl:{1} --gap-extend aa:1,nucl:{2}",
     "="},
    {"LAST", "lastdb library library.fa && lastal -p {0} -a {1} -b {2} library queries.fa", ""},
    {"Biopython", "=", "=", true},
};

std::string_view commandOf(const Consumer& consumer, Alphabet alphabet) {
  if (alphabet.isProtein()) return consumer.command;
  const auto commandIn = [&](const OtherAlphabets& other) {
    return alphabet.isNucleotide()                                    ? other.ofNucleotides
           : other.takesAnyLetters || alphabet == Alphabet::threeDi() ? other.of3Di
                                                                      : "";
  };
  std::vector<std::string> able;
  for (const OtherAlphabets& other : kOtherAlphabets) {
    if (commandIn(other).empty()) continue;
    if (other.name == consumer.name) return commandIn(other) == "=" ? consumer.command : commandIn(other);
    able.emplace_back(other.name);
  }
  throw Error(Message::tr("There is no export of the alphabet %1 for %2; choose one of %3")
                  .with(alphabet.title(), consumer.name, joined(able, ", ")));
}

/// No shell and no program reads a meaning into these.
bool isPlainNameCharacter(char letter) {
  return isLetter(letter) || isDigit(letter) || letter == '_' || letter == '.';
}

std::string exportName(const SubstitutionMatrix& matrix, const Consumer& consumer, const std::string& asked) {
  if (asked.empty()) {
    std::string name = matrix.name.empty() ? "matrix" : matrix.name;
    std::ranges::replace_if(name, std::not_fn(isPlainNameCharacter), '_');
    return name.append(consumer.extension);
  }
  if (consumer.name == "SSEARCH" && asked.find_first_of("+-") != std::string::npos)
    throw Error(Message::tr("SSEARCH ignores a matrix with - or + in its name; choose another name than %1")
                    .with(asked));
  if (consumer.name == "MMseqs2" &&
      (!asked.ends_with(".out") || asked.find_first_of(",:") != std::string::npos))
    throw Error(
        Message::tr("MMseqs2 needs a name that ends in .out and has no comma or colon; choose another name "
                    "than %1")
            .with(asked));
  return asked;
}

std::string quotedName(const std::string& name, const Consumer& consumer) {
  // Several programs look in a folder of their own for a name without a slash.
  std::string path = name.starts_with('/') ? name : "./" + name;
  if (std::ranges::all_of(name, isPlainNameCharacter)) return path;
  const bool isPython = consumer.name == "Biopython";
  std::string quoted;
  for (const char letter : path) {
    if (isPython && (letter == '"' || letter == '\\')) quoted += '\\';
    quoted += !isPython && letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  }
  return isPython ? quoted : fmt::format("'{}'", quoted);
}

/// In HMMER a gap of length k has the probability popen * pextend^(k - 1) * (1 - pextend).
std::pair<double, double> hmmerGaps(GapCosts gaps, double scale, std::vector<Message>& notes) {
  constexpr double kMostOpen = 0.49, kMostExtend = 0.99;
  const double extend = std::exp2(-gaps.extend / scale);
  const double open = std::exp2(-(gaps.open + gaps.extend) / scale) / (1 - std::min(extend, kMostExtend));
  notes.push_back(
      open <= kMostOpen && extend <= kMostExtend
          ? Message::tr("HMMER takes gap costs as probabilities; these are worth the same number of bits.")
          : Message::tr("HMMER takes gap costs as probabilities, and has none for gaps so cheap; these are "
                        "the nearest."));
  return {std::min(open, kMostOpen), std::min(extend, kMostExtend)};
}

/// Open and extend as the program takes them, with a note where that is more than counting.
std::pair<double, double> convertedGaps(const Consumer& consumer, GapCosts gaps,
                                        const SubstitutionMatrix& matrix, std::vector<Message>& notes) {
  const int first = gaps.open + gaps.extend;
  if (consumer.name == "MAFFT" || consumer.name == "ClustalW") {
    notes.push_back(
        Message::tr("%1 rescales the matrix and weighs gaps in its own way, so its own gap costs are kept.")
            .with(consumer.name));
  } else if (consumer.name == "HMMER") {
    return hmmerGaps(gaps, requiredScale(matrix), notes);
  } else if (consumer.name == "MMseqs2") {
    notes.push_back(
        Message::tr("MMseqs2 rescales the matrix to half bits, so the gap costs are in half bits."));
    const double scale = requiredScale(matrix);
    return {std::max(2.0, std::round(2 * first / scale)), std::max(1.0, std::round(2 * gaps.extend / scale))};
  } else if (consumer.name == "DIAMOND") {
    notes.push_back(Message::tr("If DIAMOND cannot work out its statistics, raise the gap costs."));
  } else if (consumer.counting == Counting::OpenCoversFirst) {
    notes.push_back(Message::tr("%1 counts a gap's first residue in its opening, so %2/%3 becomes %4/%3.")
                        .with(consumer.name, gaps.open, gaps.extend, first));
    return {first, gaps.extend};
  }
  return {gaps.open, gaps.extend};
}

/// How many times too large the scores or the gap costs are for the program; at most 1 if it takes them.
double excessFor(const Consumer& consumer, const SubstitutionMatrix& matrix, GapCosts gaps) {
  const auto [lowest, highest] = std::ranges::minmax(matrix.scores);
  const double first = gaps.open + gaps.extend;
  if (consumer.name == "SSEARCH") return std::max(highest - lowest, first) / 255;
  if (consumer.name == "DIAMOND") return std::max({-lowest, highest, first}) / 127;
  if (consumer.name == "EMBOSS") return std::max(first / 100, gaps.extend / 10.0);
  return 0;
}

/// Changes both to the finest unit that the program takes, if it does not take theirs.
void fitRange(const Consumer& consumer, SubstitutionMatrix& matrix, GapCosts& gaps,
              std::vector<Message>& notes) {
  const double excess = excessFor(consumer, matrix, gaps);
  if (excess <= 1) return;
  constexpr double kRoomForRounding = 0.94;
  const bool knowsUnit = knownScale(matrix).has_value();
  const double own = matrixScale(matrix), finest = own * kRoomForRounding / excess;
  const double scale = finest >= 1 ? std::floor(finest) : finest;
  matrix.scale = own;
  matrix = rescaled(matrix, scale);
  if (!knowsUnit) matrix.scale.reset();
  const auto inUnit = [&](int cost) { return std::max<int>(cost > 0, std::lround(cost * scale / own)); };
  gaps = {inUnit(gaps.open), inUnit(gaps.extend)};
  if (matrix.statedGaps) matrix.statedGaps = gaps;
  notes.push_back(
      Message::tr("%1 takes no numbers so large, so the scores and the gap costs are divided by %2.")
          .with(consumer.name, std::round(100 * own / scale) / 100));
}

}  // namespace

const std::vector<std::string>& matrixFormats() {
  static const std::vector<std::string> formats{"ncbi",   "decimal", "csv", "latex",
                                                "mmseqs", "qij",     "sij", "iij"};
  return formats;
}

std::string matrixText(const SubstitutionMatrix& matrix, std::string_view format) {
  const auto header = headerWithEstimates(matrix);
  if (format == "ncbi")
    return squareMatrixText(header,
                            withWholeScores(withLetters(matrix, extraLettersOf(matrix, kCommonLetters))));
  if (format == "decimal") return squareMatrixText(header, withDecimals(matrix));
  if (format == "csv") return csvMatrixText(header, matrix);
  if (format == "latex") return latexMatrixText(header, matrix);
  if (format == "mmseqs") return mmseqsText(matrix, header);
  if (format != "iij" && format != "sij" && format != "qij")
    throw UsageError(
        Message::tr("%1 is no matrix format; choose one of %2").with(format, joined(matrixFormats(), ", ")));
  requireSymmetry(matrix);
  if (format == "iij")
    return henikoffMatrixText(withWholeScores(withLetters(matrix, extraLettersOf(matrix, "BZX"))),
                              HenikoffTable::Scores);
  if (format == "qij")
    return (matrix.targetFrequencies ? "" : "#  Estimated from the scores\n") +
           henikoffMatrixText(withResidueValues(matrix, targetFrequenciesOf(matrix)),
                              HenikoffTable::Frequencies);
  return henikoffMatrixText(withResidueValues(matrix, matrix.unroundedBits.value_or(scoresInBits(matrix))),
                            HenikoffTable::Bits);
}

MatrixExport convertMatrix(const SubstitutionMatrix& matrix, const std::string& format) {
  const std::string extension = format == "mmseqs"                        ? "out"
                                : format == "latex"                       ? "tex"
                                : format == "ncbi" || format == "decimal" ? "mat"
                                                                          : format;
  MatrixExport result{.fileName = matrix.name + '.' + extension, .text = matrixText(matrix, format)};
  std::ranges::replace(result.fileName, '/', '_');
  if (!hasWholeScores(matrix) && (format == "ncbi" || format == "iij"))
    result.notes.push_back(
        Message::tr("The scores are rounded; the format \"decimal\" keeps them as they are"));
  if (format == "qij")
    result.notes.push_back(
        Message::tr("This layout has four decimals, too few to give every score back; sij keeps them"));
  return result;
}

const std::vector<std::string>& exportPrograms() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const Consumer& consumer : kConsumers) all.emplace_back(consumer.name);
    return all;
  }();
  return names;
}

MatrixExport exportMatrix(const SubstitutionMatrix& given, std::string_view program, GapCosts gaps,
                          const std::string& fileName, const std::optional<GappedFacts>& gapped) {
  const auto* consumer = std::ranges::find(kConsumers, upperCased(program),
                                           [](const Consumer& one) { return upperCased(one.name); });
  if (consumer == std::end(kConsumers))
    throw UsageError(Message::tr("There is no export for %1; choose one of %2")
                         .with(program, joined(exportPrograms(), ", ")));

  SubstitutionMatrix matrix = given;
  const std::string_view command = commandOf(*consumer, matrix.alphabet);
  MatrixExport result{.fileName = exportName(matrix, *consumer, fileName)};
  fitRange(*consumer, matrix, gaps, result.notes);
  SubstitutionMatrix written = withLetters(matrix, extraLettersOf(matrix, consumer->letters));
  if (!consumer->takesDecimals && !hasWholeScores(written)) {
    written = withWholeScores(written);
    result.notes.push_back(
        Message::tr("%1 takes no decimals, so the scores are rounded.").with(consumer->name));
  }

  if (matrix.alphabet == Alphabet::threeDi() && (consumer->name == "SSEARCH" || consumer->name == "MMseqs2"))
    result.notes.push_back(
        Message::tr("%1 takes the letters for protein, so its scores hold but its E-values do not.")
            .with(consumer->name));
  if (const auto pairs = asymmetricPairs(written); !pairs.empty())
    result.notes.push_back(Message::tr("The matrix is not symmetric in %1, and %2 may use only one triangle.")
                               .with(pairNames(pairs, matrix.alphabet), consumer->name));
  std::vector<std::string> header = headerWithEstimates(matrix);
  if (gapped && matrix.scores == given.scores) {
    header.push_back("Estimated gapped lambda and K: " + gapped->text().text());
    result.notes.push_back(Message::tr("Gapped lambda and K: %1.").with(gapped->text()));
  }
  result.text = consumer->name == "MMseqs2" ? mmseqsText(matrix, header) : squareMatrixText(header, written);
  const auto [open, extend] = convertedGaps(*consumer, gaps, matrix, result.notes);
  result.commandLine = fmt::format(fmt::runtime(command), quotedName(result.fileName, *consumer),
                                   fmt::format("{:.6g}", open), fmt::format("{:.6g}", extend));
  return result;
}

}  // namespace logodds
