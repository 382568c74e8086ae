#include "app/cli/hit_columns.h"

#include <fmt/format.h>
#include <sstream>

#include "core/base/error.h"
#include "core/io/text.h"

namespace logodds {
namespace {

enum class Needs { Score, Alignment, Rounds };

struct HitView : HitColumns::Row, ShownAlignment {};

}  // namespace

struct HitColumns::Column {
  std::string_view name;
  Needs needs;
  std::string (*text)(const HitView&);
};

namespace {

using fmt::to_string;
using View = const HitView&;

constexpr std::array kFateWords{"weak", "included", "dropped", "self", "forced-in", "forced-out"};

const std::array<HitColumns::Column, 25> kHitColumns{{
    {"qseqid", Needs::Score, [](View row) { return row.query.name; }},
    {"sseqid", Needs::Score, [](View row) { return row.subject.name; }},
    {"qlen", Needs::Score, [](View row) { return to_string(row.query.residues.size()); }},
    {"slen", Needs::Score, [](View row) { return to_string(row.subject.residues.size()); }},
    {"stitle", Needs::Score,
     [](View row) {
       std::string title = row.subject.description;
       std::ranges::replace(title, '\t', ' ');
       return title;
     }},
    {"score", Needs::Score, [](View row) { return to_string(row.hit.score); }},
    {"evalue", Needs::Score, [](View row) { return fmt::format("{:.3g}", row.hit.evalue); }},
    {"bitscore", Needs::Score, [](View row) { return fmt::format("{:.1f}", row.hit.bits); }},
    {"zscore", Needs::Score, [](View row) { return fmt::format("{:.3f}", row.hit.z); }},
    {"pident", Needs::Alignment, [](View row) { return fmt::format("{:.3f}", row.pair.percentIdentity()); }},
    {"nident", Needs::Alignment, [](View row) { return to_string(row.pair.identities); }},
    {"length", Needs::Alignment, [](View row) { return to_string(row.pair.length()); }},
    {"mismatch", Needs::Alignment, [](View row) { return to_string(row.pair.mismatches); }},
    {"gapopen", Needs::Alignment, [](View row) { return to_string(row.pair.gapOpenings); }},
    {"gaps", Needs::Alignment, [](View row) { return to_string(row.pair.gapColumns); }},
    {"qstart", Needs::Alignment, [](View row) { return to_string(row.queryStart); }},
    {"qend", Needs::Alignment, [](View row) { return to_string(row.queryEnd); }},
    {"sstart", Needs::Alignment, [](View row) { return to_string(row.subjectStart); }},
    {"send", Needs::Alignment, [](View row) { return to_string(row.subjectEnd); }},
    {"qseq", Needs::Alignment, [](View row) { return row.pair.queryRow; }},
    {"sseq", Needs::Alignment, [](View row) { return row.pair.subjectRow; }},
    {"sstrand", Needs::Score, [](View row) { return std::string(row.hit.isReverse ? "minus" : "plus"); }},
    {"fate", Needs::Rounds,
     [](View row) { return std::string(kFateWords[static_cast<size_t>(row.iterated->fate)]); }},
    {"round", Needs::Rounds, [](View row) { return to_string(row.iterated->enteredRound); }},
    {"textsim", Needs::Rounds, [](View row) { return fmt::format("{:.4f}", row.iterated->similarity); }},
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
    if (column->needs == Needs::Rounds && !isIterated)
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
  return std::ranges::count(columns_, Needs::Alignment, &Column::needs) > 0;
}

std::string HitColumns::line(const Row& row) const {
  const HitView view{row, shownAlignment(row.hit, row.query, row.subject)};
  std::string line;
  for (const Column* column : columns_) line += column->text(view) + '\t';
  line.back() = '\n';
  return line;
}

}  // namespace logodds
