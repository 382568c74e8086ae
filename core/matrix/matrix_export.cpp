#include "core/matrix/matrix_export.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>

#include "core/base/error.h"
#include "core/formats/matrices/matrix_writer.h"
#include "core/io/text.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_text.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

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

/// LAST and DIAMOND stop if their simulation of chance scores fails. It does where alignments are barely
/// local, which is where tuning leaves the gap costs.
void keepClearlyLocal(const Consumer& consumer, const SubstitutionMatrix& matrix, GapCosts& gaps,
                      const std::optional<GappedFacts>& gapped, std::vector<Message>& notes) {
  // Of the gapped lambda over the ungapped. Near these it rises by 0.6 for each nat more to open a gap.
  constexpr double kLeastShare = 0.45, kSafeShare = 0.6, kRisePerNat = 0.6;
  if ((consumer.name != "LAST" && consumer.name != "DIAMOND") || !gapped || !gapped->lambda) return;
  const std::optional<double> lambda = matrixFacts(matrix).lambda;
  if (!lambda || *gapped->lambda >= kLeastShare * *lambda) return;
  const GapCosts given = gaps;
  gaps.open += static_cast<int>(std::ceil((kSafeShare - *gapped->lambda / *lambda) / kRisePerNat / *lambda));
  notes.push_back(Message::tr("%1 may fail to work out its statistics for gaps so cheap, so %2 becomes %3.")
                      .with(consumer.name, gapsText(given), gapsText(gaps)));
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
  keepClearlyLocal(*consumer, matrix, gaps, gapped, result.notes);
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
