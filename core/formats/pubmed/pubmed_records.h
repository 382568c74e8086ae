#pragma once

#include "core/formats/sequences/swissprot.h"

// PubMed records, in the two forms in which they are exported.
namespace logodds {

struct Paper {
  PaperId id;
  std::string title;
  std::string abstract;
  std::string meshTerms;
};

using PaperConsumer = std::function<void(const Paper&)>;

/// Whether this is a tagged line, such as "PMID- 12345".
bool isMedlineField(std::string_view line);
/// MEDLINE tagged text, which PubMed calls "PubMed format" and saves as .nbib.
void forEachMedlinePaper(LineReader& reader, const PaperConsumer& take);

/// PubMed XML, parsed an article at a time, so that the file may be of any size.
void forEachPubmedXmlPaper(LineReader& reader, const PaperConsumer& take);

}  // namespace logodds
