#include <algorithm>

#include "core/formats/pubmed/pubmed_records.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"

namespace logodds {

bool isMedlineField(std::string_view line) {
  const std::string_view tag = trimmed(line.substr(0, line.find('-')));
  const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
  return line.find('-') <= 4 && tag.size() >= 2 && isCapital(line[0]) && std::ranges::all_of(tag, isCapital);
}

void forEachMedlinePaper(LineReader& reader, const PaperConsumer& take) {
  Paper paper;
  size_t firstLine = 0;
  std::string ignored;
  std::string* field = &ignored;
  const auto finishPaper = [&] {
    if (firstLine == 0) return;
    if (paper.id.pubmed == 0 && paper.id.medline == 0)
      reader.failAt(firstLine, Message::tr("this MEDLINE record has no PMID line"));
    take(paper);
    paper = {};
    firstLine = 0;
  };
  for (std::string_view line; reader.nextFilled(line);) {
    if (!isBlank(line[0])) {
      if (!isMedlineField(line))
        reader.fail(
            Message::tr("a MEDLINE line is indented or starts with a tag such as \"AB  -\", unlike \"%1\"")
                .with(excerpt(line)));
      const std::string_view tag = trimmed(takeField(line, '-'));
      // Blank lines may be lost or doubled, so a record ends where a field that it has only once recurs.
      const bool recurs = (tag == "PMID" && paper.id.pubmed != 0) || (tag == "UI" && paper.id.medline != 0);
      if (recurs || (tag == "TI" && !paper.title.empty())) finishPaper();
      if (firstLine == 0) firstLine = reader.lineNumber();
      if (tag == "PMID") paper.id.pubmed = paperNumber(trimmed(line), reader, reader.lineNumber());
      if (tag == "UI") paper.id.medline = paperNumber(trimmed(line), reader, reader.lineNumber());
      ignored.clear();
      field = tag == "TI"   ? &paper.title
              : tag == "AB" ? &paper.abstract
              : tag == "MH" ? &paper.meshTerms
                            : &ignored;
    }
    if (!field->empty()) *field += ' ';
    *field += trimmed(line);
  }
  finishPaper();
}

}  // namespace logodds
