#include "core/formats/hit_table.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <unordered_map>

#include "core/base/decimal.h"
#include "core/formats/csv.h"
#include "core/formats/limits.h"
#include "core/formats/text.h"

namespace logodds {
namespace {

constexpr size_t kUsualColumns = 12, kUsualEvalue = 10;

struct HitColumns {
  size_t query = 0, subject = 1, evalue = kUsualEvalue;
};

/// From BLAST's "# Fields:" comment, or the header row of MMseqs2 and DIAMOND.
std::optional<HitColumns> namedHitColumns(const std::vector<std::string>& titles) {
  std::optional<size_t> query, subject, evalue;
  for (size_t column = titles.size(); column-- > 0;) {
    const std::string title = upperCased(titles[column]);
    const auto isAny = [&](auto... names) { return ((title == names) || ...); };
    if (isAny("QUERY", "QUERY ID", "QUERY ACC.", "QUERY ACC.VER", "QSEQID", "QACC", "QACCVER"))
      query = column;
    if (isAny("SUBJECT", "TARGET", "SUBJECT ID", "SUBJECT ACC.", "SUBJECT ACC.VER", "SSEQID", "SACC",
              "SACCVER"))
      subject = column;
    if (isAny("EVALUE", "E-VALUE", "E VALUE")) evalue = column;
  }
  return query && subject && evalue ? std::optional(HitColumns{*query, *subject, *evalue}) : std::nullopt;
}

/// -ln E, also for an E too small for a double.
std::optional<float> strengthOf(std::string_view evalue) {
  constexpr float kStrengthOfZero = 1e6;
  // Old BLAST writes "e-100" for 1e-100.
  const size_t mark = std::min(evalue.find('e'), evalue.find('E'));
  const auto factor = mark == 0 ? 1.0 : parseNumber(evalue.substr(0, mark));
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

  uint32_t find(std::string_view name, const LineReader& lines) const {
    auto found = places_.find(name);
    if (found == places_.end()) {
      found = parts_.find(name);
      if (found == parts_.end())
        lines.fail(Message::tr("the library has no sequence named \"%1\"").with(excerpt(name)));
    }
    if (found->second == kSeveral)
      lines.fail(Message::tr("the library has several sequences named \"%1\"; give each its own name")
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

char separatorOfHits(std::string_view line) {
  for (const char separator : {'\t', ';', ','})
    if (std::ranges::count(line, separator) >= 2) return separator;
  return ' ';
}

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

std::vector<Hit> readHits(LineReader& lines, const Library& library) {
  constexpr std::string_view kFields = "# Fields:";
  const SequenceIndex index(library.sequences);
  std::vector<Hit> hits;
  std::optional<HitColumns> columns;
  std::vector<std::string> fields;
  RowSplitter splitter;
  std::string lastQuery, evalue;
  float strongest = 0;
  uint32_t query = 0;
  char separator = 0;
  size_t rows = 0;
  for (std::string_view line; lines.nextFilled(line);) {
    if (separator == 0 && line.starts_with(kFields)) fields = splitCells(line.substr(kFields.size()), ',');
    if (line[0] == '#' || line == "Search has CONVERGED!") continue;
    if (separator == 0) {
      separator = separatorOfHits(line);
      const auto titles = splitCells(line, separator);
      if (const auto named = namedHitColumns(titles)) {
        columns = named;
        continue;
      }
      // SSEARCH names more fields than it writes.
      if (fields.size() == titles.size()) columns = namedHitColumns(fields);
      if (!columns && titles.size() != 3 && titles.size() < kUsualColumns)
        lines.fail(
            Message::tr("expected BLAST's 12 columns, or query, subject and E-value, but found %1 columns; "
                        "name them in a header row")
                .with(titles.size()));
      if (!columns) columns = HitColumns{.evalue = titles.size() == 3 ? 2 : kUsualEvalue};
    }
    const size_t needed = std::max({columns->query, columns->subject, columns->evalue}) + 1;
    const auto& cells = splitter.split(line, separator, needed);
    if (cells.empty()) continue;  // a spreadsheet's empty row
    if (cells.size() < needed)
      lines.fail(Message::tr("the row has %1 columns, too few; the file may be cut off").with(cells.size()));
    evalue = cells[columns->evalue];
    std::ranges::replace(evalue, ',', '.');
    const auto strength = strengthOf(evalue);
    if (!strength) lines.fail(Message::tr("\"%1\" is no E-value").with(excerpt(cells[columns->evalue])));
    if (rows++ == 0 || cells[columns->query] != lastQuery) {
      lastQuery = cells[columns->query];
      query = index.find(firstWord(lastQuery), lines);
    }
    const uint32_t subject = index.find(firstWord(cells[columns->subject]), lines);
    if (hits.size() >= kMostHits)
      lines.fail(
          Message::tr("there are more than %1 hits, the most that is read").with(countMessage(kMostHits)));
    strongest = std::max(strongest, *strength);
    if (query != subject) hits.push_back({query, subject, *strength});
  }
  if (rows == 0) lines.failAt(0, Message::tr("there are no hits in it"));
  if (strongest == 0)
    lines.failAt(
        0, Message::tr(
               "no value in column %1 is below 1, so it holds no E-values; name the columns in a header row")
               .with(columns->evalue + 1));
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
