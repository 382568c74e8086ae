#pragma once

#include <optional>

#include "core/formats/pubmed/pubmed_records.h"
#include "core/io/line_reader.h"
#include "core/search/literature/vocabulary.h"

namespace logodds {

/// The texts of named entries and of the papers that they cite. A paper is kept once, however many cite it.
class Corpus {
 public:
  struct CitedPaper {
    PaperId id;
    Text words;
    bool hasAbstract = false;
  };
  struct Entry {
    Text words;
    std::vector<uint32_t> papers;
    uint32_t referenceCount = 0;  ///< those without an id too
  };

  /// An entry whose name is known already is passed over.
  void readSwissProt(LineReader& reader);
  /// MEDLINE text or PubMed XML. Only papers that an entry cites are kept, so read the entries first.
  void readPapers(LineReader& reader, bool isXml);
  /// Adds to the entry of this name, which is made if need be. Returns its place.
  size_t addText(std::string_view name, std::string_view prose);

  /// By name or accession, which may be a field of a FASTA name such as sp|P69905|HBA_HUMAN.
  [[nodiscard]] std::optional<size_t> find(std::string_view name) const;
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  [[nodiscard]] const std::vector<CitedPaper>& papers() const { return papers_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }

 private:
  uint32_t cite(const SwissProtReference& reference);

  Vocabulary vocabulary_;
  std::vector<Entry> entries_;
  std::vector<CitedPaper> papers_;
  std::unordered_map<std::string, uint32_t> entryByName_;
  std::unordered_map<std::string, uint32_t> entryByAccession_;
  std::unordered_map<uint32_t, uint32_t> paperByPubmedId_;
  std::unordered_map<uint32_t, uint32_t> paperByMedlineId_;
};

}  // namespace logodds
