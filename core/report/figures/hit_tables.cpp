#include "core/report/figures/hit_tables.h"

#include "core/report/figures/hit_charts.h"

namespace logodds {
namespace {

Table::Column evalueColumn(const Phrase& title) {
  return {title, Message::tr("How many unrelated sequences of this library would score as high by chance"),
          2};
}

Table::Column similarityColumn() {
  return {Message::tr("Text similarity"),
          Message::tr("The cosine between the words of the hit and of the query, from 0 to 1"), 2, 'f'};
}

void addSubjectColumns(Table& table, const std::vector<size_t>& subjects, const Library& library) {
  const Labels& labels = library.labels;
  table.columns.insert(table.columns.begin(), {Message::tr("Hit")});
  if (!labels.superfamilyNames.empty())
    table.columns.push_back(
        {Message::tr("Family"), Message::tr("The library's label. The search does not use it.")});
  table.columns.push_back({Message::tr("Description")});
  for (size_t place = 0; place < subjects.size(); ++place) {
    Table::Row& row = table.rows[place];
    row.insert(row.begin(), library.sequences[subjects[place]].name);
    if (!labels.superfamilyNames.empty()) {
      const int superfamily = labels.superfamilyOf[subjects[place]];
      row.emplace_back(superfamily == Labels::kUnknown ? std::string()
                                                       : labels.superfamilyNames[superfamily]);
    }
    row.emplace_back(library.sequences[subjects[place]].description);
  }
}

Message fateText(const RoundHit& hit, int round) {
  switch (hit.fate) {
    case Fate::Included:
      return hit.enteredRound == round ? Message::tr("new")
                                       : Message::tr("since round %1").with(hit.enteredRound);
    case Fate::Dropped:
      return Message::tr("kept out");
    case Fate::Self:
      return Message::tr("the query");
    case Fate::ForcedIn:
      return Message::tr("put in by you");
    case Fate::ForcedOut:
      return Message::tr("left out by you");
    default:
      return Message::tr("too weak");
  }
}

}  // namespace

Table hitTable(const QueryResult& result, const Sequence& query, const Library& library,
               std::span<const Verdict> verdicts) {
  Table table{
      .columns = {evalueColumn(Message::tr("E-value")),
                  {Message::tr("Bits"), Message::tr("The score on a scale that all matrices share"), 1, 'f'},
                  {Message::tr("Score"), Message::tr("The Smith-Waterman score, in the matrix's units")},
                  {Message::tr("% identity"),
                   Message::tr("The percentage of the alignment's columns that are identical"), 0, 'f'},
                  {Message::tr("Length"), Message::tr("The columns of the alignment")}}};
  std::vector<size_t> subjects;
  for (const SearchHit& hit : result.hits) {
    const AlignedPair pair = shownAlignment(hit, query, library.sequences[hit.subject]).pair;
    if (hit.evalue > 1) table.dimmedRows.insert(table.rows.size());
    table.rows.push_back({hit.evalue, hit.bits, hit.score, pair.percentIdentity(), pair.length()});
    if (query.alphabet.isNucleotide()) table.rows.back().emplace_back(hit.isReverse ? "−" : "+");
    if (!verdicts.empty()) table.rows.back().emplace_back(hitVerdictName(verdicts[subjects.size()]));
    subjects.push_back(hit.subject);
  }
  if (query.alphabet.isNucleotide())
    table.columns.push_back({Message::tr("Strand"), Message::tr("− where the hit is on the other strand")});
  if (!verdicts.empty())
    table.columns.push_back(
        {Message::tr("Verdict"),
         Message::tr("True if the hit has the query's label, and false if it has another")});
  addSubjectColumns(table, subjects, library);
  return table;
}

Table hitPairTable(const std::vector<HitPair>& pairs, const Phrases& names, const Library& library) {
  Table table;
  for (const Phrase& name : names)
    table.columns.insert(
        table.columns.end(),
        {evalueColumn(name), {Message::tr("Rank"), Message::tr("The hit's place under %1").with(name)}});
  std::vector<size_t> subjects;
  for (const HitPair& pair : pairs) {
    Table::Row& row = table.rows.emplace_back();
    for (size_t side = 0; side < pair.ranks.size(); ++side) {
      row.push_back(pair.ranks[side] > 0 ? Cell(pair.evalues[side]) : Cell());
      row.push_back(pair.ranks[side] > 0 ? Cell(pair.ranks[side]) : Cell());
    }
    subjects.push_back(pair.subject);
  }
  addSubjectColumns(table, subjects, library);
  return table;
}

Table roundTable(const Round& round, int number, bool hasText, const Library& library) {
  Table table{
      .columns = {{Message::tr("Use"),
                   Message::tr("Whether the hit goes into the next round's profile. Click to overrule.")},
                  {Message::tr("Status"), Message::tr("What this round did with the hit")},
                  evalueColumn(Message::tr("E-value"))}};
  if (hasText) table.columns.push_back(similarityColumn());
  std::vector<size_t> subjects;
  for (const RoundHit& hit : round.hits) {
    if (hit.fate == Fate::Weak) table.dimmedRows.insert(table.rows.size());
    if (entersProfile(hit.fate) && hit.enteredRound == number) table.boldRows.insert(table.rows.size());
    table.rows.push_back(
        {hit.fate == Fate::Self ? Cell() : Cell(entersProfile(hit.fate)), fateText(hit, number), hit.evalue});
    if (hasText) table.rows.back().emplace_back(hit.similarity);
    subjects.push_back(hit.subject);
  }
  addSubjectColumns(table, subjects, library);
  return table;
}

}  // namespace logodds
