#include "core/formats/hit_table.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

#include "core/base/decimal.h"
#include "core/io/folders.h"
#include "core/io/limits.h"
#include "core/io/table_reader.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr float kStrengthOfZero = 1e6;

/// -ln E, also for an E too small for a double.
std::optional<float> strengthOf(std::string_view evalue) {
  // Old BLAST writes "e-100" for 1e-100.
  const size_t mark = std::min(evalue.find('e'), evalue.find('E'));
  auto factor = mark == 0 ? 1.0 : parseNumber(evalue.substr(0, mark));
  if (!factor) factor = numberInCell(evalue.substr(0, mark));
  const auto exponent = mark == std::string_view::npos ? 0.0 : parseNumber(evalue.substr(mark + 1));
  if (!factor || !exponent || *factor < 0 || std::abs(*exponent) > 100'000) return std::nullopt;
  return *factor == 0 ? kStrengthOfZero : static_cast<float>(-std::log(*factor) - *exponent * std::log(10.0));
}

/// Finds sequences by name, or by the accession that BLAST and MMseqs2 cut out of "sp|P12345|NAME".
class SequenceIndex {
 public:
  explicit SequenceIndex(const Sequences& sequences) {
    places_.reserve(sequences.size());
    for (uint32_t place = 0; place < sequences.size(); ++place) add(places_, sequences[place].name, place);
    for (uint32_t place = 0; place < sequences.size(); ++place) {
      std::string_view parts = sequences[place].name;
      if (contains(parts, "|"))
        while (!parts.empty()) add(parts_, takeField(parts, '|'), place);
    }
  }

  [[nodiscard]] bool has(std::string_view cell) const {
    return places_.contains(firstWord(cell)) || parts_.contains(firstWord(cell));
  }

  uint32_t find(std::string_view name, const TableReader& table) const {
    auto found = places_.find(name);
    if (found == places_.end()) {
      found = parts_.find(name);
      if (found == parts_.end())
        table.fail(Message::tr("the library has no sequence named \"%1\"").with(excerpt(name)));
    }
    if (found->second == kSeveral)
      table.fail(Message::tr("the library has several sequences named \"%1\"; give each its own name")
                     .with(excerpt(name)));
    return found->second;
  }

 private:
  using Places = std::unordered_map<std::string_view, uint32_t>;
  static constexpr uint32_t kSeveral = std::numeric_limits<uint32_t>::max();

  static void add(Places& places, std::string_view name, uint32_t place) {
    if (const auto [known, isNew] = places.try_emplace(name, place); !isNew) known->second = kSeveral;
  }

  Places places_;
  Places parts_;
};

constexpr size_t kUsualHitColumns = 12, kUsualEvalueColumn = 10;

struct HitColumns {
  char separator = ' ';
  size_t firstLine = 0;
  size_t query = 0, subject = 0;
  std::optional<size_t> evalue;
  bool isTitled = false;
};

/// From a header row, the "# Fields:" of BLAST, SSEARCH and DIAMOND, or HMMER's comment.
std::optional<HitColumns> titledHitColumns(const Sheet& sheet) {
  for (const TableRow& row : sheet.rows) {
    TableRow header = sheet.asHeader(row);
    if (sheet.separator == ' ') std::erase(header.cells, "name");  // HMMER's "target name" is one column
    const auto query =
        header.columnTitled({"QUERY", "QUERYID", "QUERYACCVER", "QUERYACC", "QUERYNAME", "QSEQID", "QID",
                             "QACCVER", "QACC", "QUERYTITLE", "QTITLE", "QHEADER"});
    const auto subject =
        header.columnTitled({"SUBJECT", "TARGET", "SUBJECTID", "TARGETID", "SUBJECTACCVER", "SUBJECTACC",
                             "SUBJECTNAME", "TARGETNAME", "SSEQID", "SID", "SACCVER", "SACC", "HIT", "HITID",
                             "SUBJECTTITLE", "STITLE", "THEADER"});
    const auto evalue =
        header.columnTitled({"EVALUE", "EVAL", "EXPECTEDVALUE", "EXPECTVALUE", "EXPECT", "FULLEVALUE", "E"});
    // Without E-values, a sentence must not pass for a header.
    const bool fits =
        evalue ? *evalue < sheet.width || sheet.separator == ' ' : header.width() == sheet.width;
    if (query && subject && fits && (sheet.width > 2 || sheet.separator == ' '))
      return HitColumns{sheet.separator, row.line + 1, *query, *subject, evalue, true};
  }
  return std::nullopt;
}

bool hasNegativeExponent(std::string_view cell) {
  return (contains(cell, "e-") || contains(cell, "E-")) && strengthOf(cell);
}

/// The first two columns that name sequences, and the E-values: in BLAST's place, unless a single other
/// column is written as only they are.
std::optional<HitColumns> untitledHitColumns(const Sheet& sheet, const SequenceIndex& index) {
  const auto body = sheet.body();
  const size_t first = sheet.firstColumn, width = sheet.width - first;
  if (width < 3) return std::nullopt;
  std::vector<size_t> names, tiny;
  for (size_t column = first; column < sheet.width; ++column) {
    const auto count = [&](auto has) {
      return std::ranges::count_if(body, [&](const TableRow* row) { return has(row->at(column)); });
    };
    if (2 * count([&](std::string_view cell) { return index.has(cell); }) > std::ssize(body))
      names.push_back(column);
    else if (count(hasNegativeExponent) > 0)
      tiny.push_back(column);
  }
  if (names.size() < 2) names = {first, first + 1};
  HitColumns columns{sheet.separator, 0, names[0], names[1]};
  if (tiny.size() == 1)
    columns.evalue = tiny[0];
  else if (width == 3 || width >= kUsualHitColumns)
    columns.evalue = first + (width == 3 ? 2 : kUsualEvalueColumn);
  // Titles are the rows above the first with a sequence's name, or an E-value, in its place.
  const auto isHit = [&](const TableRow& row) {
    return !row.isComment && (index.has(row.at(columns.subject)) ||
                              (row.width() == sheet.width && strengthOf(row.at(columns.evalue.value_or(0)))));
  };
  const auto row = std::ranges::find_if(sheet.rows, isHit);
  columns.firstLine = row == sheet.rows.end() ? body[0]->line : row->line;
  return columns;
}

HitColumns findHitColumns(const TableReader& table, const SequenceIndex& index, const LineReader& lines) {
  const std::vector<Sheet> sheets = table.sheets();
  for (const Sheet& sheet : sheets) {
    const auto columns = titledHitColumns(sheet);
    if (columns && !columns->evalue)
      lines.failAt(columns->firstLine - 1, Message::tr("the header names no column of E-values"));
    if (columns) return *columns;
  }
  for (const Sheet& sheet : sheets) {
    const auto columns = untitledHitColumns(sheet, index);
    if (!columns || !columns->evalue) continue;
    if (sheet.width - sheet.firstColumn > 3 && columns->evalue != sheet.firstColumn + kUsualEvalueColumn)
      lines.note(Message::tr("the E-values are taken from column %1").with(*columns->evalue + 1));
    return *columns;
  }
  const auto body = sheets[0].body();
  if (body.empty()) lines.failAt(0, Message::tr("there are no hits in it"));
  lines.failAt(
      body[0]->line,
      Message::tr("expected BLAST's 12 columns, or query, subject and E-value, but found %1 columns; "
                  "name them in a header row")
          .with(sheets[0].width));
}

/// Tells E-values from the scores, counts and similarities that a table may have in their place.
class EvalueCheck {
 public:
  void add(std::string_view cell, float strength, bool isSelfHit) {
    float& best = isSelfHit ? bestSelfHit_ : bestOther_;
    best = std::max(best, strength);
    if (hasTiny_ || strength == kStrengthOfZero) return;
    hasTiny_ = strength > kStrengthOfTiny || hasNegativeExponent(cell);
    ++nonZeros_;
    areWhole_ = areWhole_ && parseCount(cell);
  }

  /// Empty if they may be E-values. A header's word is taken for all that is not plainly false.
  [[nodiscard]] Message doubt(bool isTitled) const {
    constexpr size_t kEnoughToTell = 20;
    const bool hasSelfHits = std::isfinite(bestSelfHit_);
    if (std::max(bestSelfHit_, bestOther_) <= 0) return Message::tr("no value is below 1");
    if (isTitled) return {};
    if (hasSelfHits && bestSelfHit_ < std::min(1.0F, bestOther_))
      return Message::tr("self-hits have higher values than other hits");
    if (hasTiny_ || nonZeros_ == 0) return {};
    if (areWhole_) return Message::tr("all values are whole numbers");
    if (!hasSelfHits && nonZeros_ >= kEnoughToTell) return Message::tr("no value lies between 0 and 0.001");
    return {};
  }

 private:
  static constexpr float kStrengthOfTiny = 6.91F;  // below 0.001
  float bestSelfHit_ = -HUGE_VALF, bestOther_ = -HUGE_VALF;
  bool hasTiny_ = false, areWhole_ = true;
  size_t nonZeros_ = 0;
};

/// Sorts by pair and keeps the best of each. Programs write a query's hits together, which makes this quick.
void keepBestOfEachPair(std::vector<Hit>& hits) {
  if (!std::ranges::is_sorted(hits, {}, &Hit::query)) std::ranges::stable_sort(hits, {}, &Hit::query);
  for (auto first = hits.begin(); first != hits.end();) {
    const auto last =
        std::find_if(first, hits.end(), [&](const Hit& hit) { return hit.query != first->query; });
    std::sort(first, last, [](const Hit& a, const Hit& b) {
      return a.subject != b.subject ? a.subject < b.subject : a.strength > b.strength;
    });
    first = last;
  }
  const auto samePair = [](const Hit& a, const Hit& b) {
    return a.query == b.query && a.subject == b.subject;
  };
  hits.erase(std::unique(hits.begin(), hits.end(), samePair), hits.end());
}

}  // namespace

bool startsHitTable(std::string_view text) {
  return std::ranges::any_of(sheetsOfStart(text), [](const Sheet& sheet) {
    if (sheet.rows.empty() || sheet.rows[0].text.starts_with('>')) return false;
    if (const auto titled = titledHitColumns(sheet)) return titled->evalue.has_value();
    const auto columns = untitledHitColumns(sheet, SequenceIndex({}));
    return columns && columns->evalue && sheet.separator != ' ' &&
           std::ranges::any_of(sheet.body(), [&](const TableRow* row) {
             const std::string_view cell = row->at(*columns->evalue);
             return hasNegativeExponent(cell) ||
                    (sheet.separator == '\t' && sheet.width >= kUsualHitColumns && strengthOf(cell));
           });
  });
}

std::vector<Hit> readHits(LineReader& lines, const Library& library) {
  const SequenceIndex index(library.sequences);
  TableReader table(lines);
  const HitColumns columns = findHitColumns(table, index, lines);
  const size_t needed = std::max({columns.query, columns.subject, *columns.evalue}) + 1;
  table.start(columns.separator, columns.firstLine, needed);
  std::vector<Hit> hits;
  EvalueCheck check;
  std::string lastQuery;
  uint32_t query = 0;
  size_t rows = 0, textLines = 0;
  while (const Cells* row = table.next()) {
    const Cells& cells = *row;
    const std::string_view evalue = *columns.evalue < cells.size() ? cells[*columns.evalue] : "";
    const auto strength = strengthOf(evalue);
    // A footnote, PSI-BLAST's "Search has CONVERGED!", or the header again in files that were joined.
    if (!strength && std::ranges::none_of(cells, [&](std::string_view cell) { return index.has(cell); })) {
      ++textLines;
      continue;
    }
    if (cells.size() < needed)
      table.fail(Message::tr("the row has %1 columns, too few; the file may be cut off").with(cells.size()));
    if (!strength) table.fail(Message::tr("\"%1\" is no E-value").with(excerpt(evalue)));
    if (rows++ == 0 || cells[columns.query] != lastQuery) {
      lastQuery = cells[columns.query];
      query = index.find(firstWord(lastQuery), table);
    }
    const uint32_t subject = index.find(firstWord(cells[columns.subject]), table);
    if (hits.size() >= kMostHits)
      table.fail(
          Message::tr("there are more than %1 hits, the most that is read").with(countMessage(kMostHits)));
    check.add(evalue, *strength, query == subject);
    if (query != subject) hits.push_back({query, subject, *strength});
  }
  if (rows == 0) lines.failAt(0, Message::tr("there are no hits in it"));
  if (const Message doubt = check.doubt(columns.isTitled); !doubt.empty())
    lines.failAt(0, Message::tr("column %1 holds no E-values, as %2; name the columns in a header row")
                        .with(*columns.evalue + 1, doubt));
  if (textLines > 0) lines.note(Message::tr("lines of text among the hits skipped: %1").with(textLines));
  const size_t pairs = hits.size();
  keepBestOfEachPair(hits);
  if (hits.size() < rows)
    lines.note(Message::tr("self-hits left out: %1; further rows of a pair left out: %2")
                   .with(countMessage(rows - pairs), countMessage(pairs - hits.size())));
  return hits;
}

std::vector<Hit> readHits(const Path& path, const Library& library, Progress& progress) {
  std::vector<Hit> hits;
  size_t files = 0;
  forEachFile({path}, Message::tr("Reading hits"), progress, [&](LineReader& lines) {
    std::vector<Hit> more = readHits(lines, library);
    if (files++ == 0)
      hits = std::move(more);
    else
      hits.insert(hits.end(), more.begin(), more.end());
  });
  if (files > 1) keepBestOfEachPair(hits);
  return hits;
}

}  // namespace logodds
