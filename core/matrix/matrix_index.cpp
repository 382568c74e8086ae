#include "core/matrix/matrix_index.h"

#include <fmt/format.h>
#include <utility>

#include "core/formats/matrices/matrix_reader.h"
#include "core/io/text.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/matrix_library.h"

namespace logodds {
namespace {

/// The first that closes a bracket, as in "Kann M (2000)" and "(Kann et al., 2000)".
std::optional<int> yearIn(std::string_view text) {
  for (size_t end = text.find(')', 4); end != std::string_view::npos; end = text.find(')', end + 1))
    if (const auto year = parseCount(text.substr(end - 4, 4)); year >= 1950U && year < 2100U)
      return static_cast<int>(*year);
  return std::nullopt;
}

Message purposeOfMatrix(const SubstitutionMatrix& matrix) {
  const std::pair<std::string_view, Message> purposes[] = {
      {"MIQS OPTIMA", Message::tr("Optimised to find distant relatives")},
      {"GONNET JONES BENNER74", Message::tr("Searching and aligning distant relatives")},
      {"BENNER6 BENNER22", Message::tr("Changes among close relatives, extrapolated to 250 PAM")},
      {"STR JOHNSON RISLER", Message::tr("Aligning proteins of like structure")},
      {"GENETIC", Message::tr("What the genetic code alone would give")},
      {"FENG", Message::tr("Likeness in chemistry and in the genetic code")},
      {"MCLACHLAN", Message::tr("Testing sequences for relationship")},
      {"RAO", Message::tr("Likeness in physical properties")},
      {"LEVIN", Message::tr("Predicting secondary structure")},
      {"mat3di", Message::tr("Searching structures as 3Di letters")}};
  for (const auto& [names, purpose] : purposes)
    if (isAmong(matrix.name, names) || isAmong(matrix.method, names)) return purpose;
  if (!matrix.scores.empty() && kindOf(matrix) == MatrixKind::Distances)
    return Message::tr("Distances between residues");

  // The limits are about BLOSUM55 and BLOSUM80, or PAM170 and PAM110.
  int closeness = 0;
  if (matrix.entropy)
    closeness = (*matrix.entropy > 0.55) + (*matrix.entropy > 0.98);
  else if (matrix.threshold)
    closeness = (*matrix.threshold >= 55) + (*matrix.threshold >= 80);
  else if (const auto distance = numberInSeries(matrix.name))
    closeness = (*distance < 180) + (*distance <= 110);
  else if (matrix.name == "BLOSUMN")
    closeness = 2;
  else
    return {};
  return closeness == 0   ? Message::tr("Searching for distant relatives")
         : closeness == 1 ? Message::tr("General searches")
                          : Message::tr("Searching for close relatives, or with short queries");
}

}  // namespace

std::vector<std::string> withAllEntries(const std::vector<std::string>& given) {
  std::vector<std::string> names;
  for (const std::string& name : given) {
    std::vector<MatrixEntry> entries;
    if (std::error_code ignored; std::filesystem::is_regular_file(name, ignored) && !isMatrixName(name)) {
      Progress progress;
      LineReader lines(name, progress);
      entries = matrixEntries(lines);
    }
    if (entries.size() < 2)
      names.push_back(name);
    else
      for (const MatrixEntry& entry : entries) names.push_back(name + ':' + entry.accession);
  }
  return names;
}

IndexEntry indexEntryOf(const SubstitutionMatrix& matrix) {
  const std::optional<int> cited = yearIn(matrix.citation);
  return {matrix.name, cited ? cited : yearIn(matrix.source), purposeOfMatrix(matrix), matrix.source,
          matrix.citation};
}

bool IndexEntry::matches(std::string_view query, const Message::Translator& translate) const {
  // The title of a series' paper would match words that are not true of each of its matrices.
  const std::string text = upperCased(fmt::format("{} {} {} {}", name, purpose.text(translate), source,
                                                  citation.substr(0, citation.find(')'))));
  for (std::string_view word; !(word = takeWord(query)).empty();) {
    std::string_view rest = word;
    const auto from = parseCount(takeField(rest, '-')), to = parseCount(rest);
    const bool isRange = from >= 1000U && to >= 1000U;
    if (isRange ? !year || std::cmp_less(*year, *from) || std::cmp_greater(*year, *to)
                : !contains(text, upperCased(word)))
      return false;
  }
  return true;
}

}  // namespace logodds
