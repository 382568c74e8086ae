#include "app/cli/hit_columns.h"

#include <fmt/format.h>
#include <sstream>

#include "core/base/error.h"
#include "core/io/text.h"

namespace logodds {

enum class ColumnNeeds { Score, Alignment, Rounds };

struct AlignedRow : HitColumns::Row, ShownAlignment {};

struct HitColumns::Column {
  std::string_view name;
  ColumnNeeds needs;
  std::string (*text)(const AlignedRow&);
};

namespace {

using fmt::to_string;
using View = const AlignedRow&;

constexpr std::array kFateWords{"weak", "included", "dropped", "self", "forced-in", "forced-out"};

const std::array<HitColumns::Column, 25> kHitColumns{{
    {"qseqid", ColumnNeeds::Score, [](View row) { return row.query.name; }},
    {"sseqid", ColumnNeeds::Score, [](View row) { return row.subject.name; }},
    {"qlen", ColumnNeeds::Score, [](View row) { return to_string(row.query.residues.size()); }},
    {"slen", ColumnNeeds::Score, [](View row) { return to_string(row.subject.residues.size()); }},
    {"stitle", ColumnNeeds::Score,
     [](View row) {
       std::string title = row.subject.description;
       std::ranges::replace(title, '\t', ' ');
       return title;
     }},
    {"score", ColumnNeeds::Score, [](View row) { return to_string(row.hit.score); }},
    {"evalue", ColumnNeeds::Score, [](View row) { return fmt::format("{:.3g}", row.hit.evalue); }},
    {"bitscore", ColumnNeeds::Score, [](View row) { return fmt::format("{:.1f}", row.hit.bits); }},
    {"zscore", ColumnNeeds::Score, [](View row) { return fmt::format("{:.3f}", row.hit.z); }},
    {"pident", ColumnNeeds::Alignment,
     [](View row) { return fmt::format("{:.3f}", row.pair.percentIdentity()); }},
    {"nident", ColumnNeeds::Alignment, [](View row) { return to_string(row.pair.identities); }},
    {"length", ColumnNeeds::Alignment, [](View row) { return to_string(row.pair.length()); }},
    {"mismatch", ColumnNeeds::Alignment, [](View row) { return to_string(row.pair.mismatches); }},
    {"gapopen", ColumnNeeds::Alignment, [](View row) { return to_string(row.pair.gapOpenings); }},
    {"gaps", ColumnNeeds::Alignment, [](View row) { return to_string(row.pair.gapColumns); }},
    {"qstart", ColumnNeeds::Alignment, [](View row) { return to_string(row.queryStart); }},
    {"qend", ColumnNeeds::Alignment, [](View row) { return to_string(row.queryEnd); }},
    {"sstart", ColumnNeeds::Alignment, [](View row) { return to_string(row.subjectStart); }},
    {"send", ColumnNeeds::Alignment, [](View row) { return to_string(row.subjectEnd); }},
    {"qseq", ColumnNeeds::Alignment, [](View row) { return row.pair.queryRow; }},
    {"sseq", ColumnNeeds::Alignment, [](View row) { return row.pair.subjectRow; }},
    {"sstrand", ColumnNeeds::Score,
     [](View row) { return std::string(row.hit.isReverse ? "minus" : "plus"); }},
    {"fate", ColumnNeeds::Rounds,
     [](View row) { return std::string(kFateWords[static_cast<size_t>(row.iterated->fate)]); }},
    {"round", ColumnNeeds::Rounds, [](View row) { return to_string(row.iterated->enteredRound); }},
    {"textsim", ColumnNeeds::Rounds,
     [](View row) { return fmt::format("{:.4f}", row.iterated->similarity); }},
}};

}  // namespace

HitColumns::HitColumns(const std::string& names, bool isIterated) {
  std::string spaced = names;
  std::ranges::replace(spaced, ',', ' ');
  std::istringstream words(spaced);
  for (std::string name; words >> name;) {
    const std::string key = upperCased(name);
    if (key == "STD") {
      std::ranges::copy(HitColumns(kBlastDefault, false).columns_, std::back_inserter(columns_));
      continue;
    }
    const auto* column =
        std::ranges::find(kHitColumns, key, [](const Column& one) { return upperCased(one.name); });
    if (column == kHitColumns.end())
      throw UsageError(Message::tr("There is no column \"%1\". Choose from: %2").with(name, allNames()));
    if (column->needs == ColumnNeeds::Rounds && !isIterated)
      throw UsageError(Message::tr("The column \"%1\" needs --rounds").with(name));
    columns_.push_back(column);
  }
  if (columns_.empty()) throw UsageError(Message::tr("--columns names no column"));
}

std::string HitColumns::allNames() {
  std::string names = "std";
  for (const Column& column : kHitColumns) names += fmt::format(" {}", column.name);
  return names;
}

bool HitColumns::needAlignments() const {
  return std::ranges::count(columns_, ColumnNeeds::Alignment, &Column::needs) > 0;
}

std::string HitColumns::line(const Row& row) const {
  const AlignedRow view{row, shownAlignment(row.hit, row.query, row.subject)};
  std::string line;
  for (const Column* column : columns_) line += column->text(view) + '\t';
  line.back() = '\n';
  return line;
}

}  // namespace logodds
