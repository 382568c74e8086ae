#include "core/search/literature/corpus.h"

#include <algorithm>

#include "core/io/text.h"

namespace logodds {

uint32_t Corpus::cite(const SwissProtReference& reference) {
  const PaperId id = reference.id;
  const auto [known, isNew] = id.pubmed != 0 ? paperByPubmedId_.try_emplace(id.pubmed, papers_.size())
                                             : paperByMedlineId_.try_emplace(id.medline, papers_.size());
  if (isNew) papers_.push_back({.id = id, .words = vocabulary_.learn(reference.title)});
  return known->second;
}

void Corpus::readSwissProt(LineReader& reader) {
  forEachSwissProtEntry(reader, [&](SwissProtEntry&& read) {
    if (!entryByName_.try_emplace(read.sequence.name, entries_.size()).second) return;
    // A secondary accession may belong to several entries, so it never displaces another.
    for (const std::string& accession : read.accessions)
      entryByAccession_.try_emplace(accession, entries_.size());
    if (!read.accessions.empty()) entryByAccession_[read.accessions.front()] = entries_.size();
    Entry entry{.referenceCount = static_cast<uint32_t>(read.references.size())};
    for (const SwissProtReference& reference : read.references) {
      if (reference.id.pubmed != 0 || reference.id.medline != 0) {
        entry.papers.push_back(cite(reference));
      } else {
        (read.text += ' ') += reference.title;
      }
    }
    entry.words = vocabulary_.learn(read.text);
    entries_.push_back(std::move(entry));
  });
}

void Corpus::readPapers(LineReader& reader, bool isXml) {
  size_t records = 0;
  size_t uncited = 0;
  const auto fill = [&](const Paper& paper, const auto& papersById, uint32_t id) {
    const auto cited = papersById.find(id);
    if (cited == papersById.end()) return false;
    CitedPaper& kept = papers_[cited->second];
    if (kept.hasAbstract && paper.abstract.empty()) return true;
    kept.words = vocabulary_.learn(joined({paper.title, paper.abstract, paper.meshTerms}, " "));
    kept.hasAbstract = !paper.abstract.empty();
    return true;
  };
  (isXml ? forEachPubmedXmlPaper : forEachMedlinePaper)(reader, [&](const Paper& paper) {
    const bool byPubmedId = fill(paper, paperByPubmedId_, paper.id.pubmed);
    const bool byMedlineId = fill(paper, paperByMedlineId_, paper.id.medline);
    ++records;
    uncited += !byPubmedId && !byMedlineId;
  });
  if (uncited > 0)
    reader.note(
        Message::tr("papers that no entry cites, and that are not used: %1 of %2").with(uncited, records));
}

size_t Corpus::addText(std::string_view name, std::string_view prose) {
  const size_t place = find(name).value_or(entries_.size());
  if (place == entries_.size()) {
    entryByName_.emplace(name, place);
    entries_.emplace_back();
  }
  Text& words = entries_[place].words;
  std::ranges::copy(vocabulary_.learn(prose), std::back_inserter(words));
  mergeWords(words);
  return place;
}

std::optional<size_t> Corpus::find(std::string_view name) const {
  for (std::string key(name); !key.empty(); key = takeField(name, '|'))
    for (const auto* entries : {&entryByName_, &entryByAccession_})
      if (const auto found = entries->find(key); found != entries->end()) return found->second;
  return std::nullopt;
}

}  // namespace logodds
