#include <algorithm>
#include <pugixml.hpp>

#include "core/formats/pubmed/pubmed_records.h"
#include "core/io/line_reader.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// The text of all nodes that match, with that inside markup such as <i> and <sub>.
std::string textAt(const pugi::xml_node& article, const char* path) {
  std::vector<std::string> parts;
  const pugi::xpath_query allText("string(.)");
  for (const pugi::xpath_node& found : article.select_nodes(path))
    parts.push_back(allText.evaluate_string(found));
  return joined(parts, " ");
}

Paper parseArticle(std::string_view xml, const LineReader& reader, size_t firstLine) {
  pugi::xml_document document;
  const auto parsed = document.load_buffer(xml.data(), xml.size(),
                                           pugi::parse_default | pugi::parse_ws_pcdata, pugi::encoding_utf8);
  if (!parsed)
    reader.failAt(firstLine + std::ranges::count(xml.substr(0, parsed.offset), '\n'),
                  Message::tr("the XML is not well formed (%1)").with(parsed.description()));
  const pugi::xml_node citation = document.select_node("*/MedlineCitation | */BookDocument").node();
  Paper paper{.title = textAt(citation, "Article/ArticleTitle | ArticleTitle"),
              .abstract = textAt(citation, "Article/Abstract/AbstractText | Abstract/AbstractText"),
              .meshTerms = textAt(citation, "MeshHeadingList/MeshHeading/*")};
  paper.id.pubmed = paperNumber(trimmed(citation.child_value("PMID")), reader, firstLine);
  if (const pugi::xml_node old = citation.child("MedlineID"))
    paper.id.medline = paperNumber(trimmed(old.child_value()), reader, firstLine);
  return paper;
}

/// Where the first of these tags starts.
size_t findArticleTag(std::string_view line, std::string_view opening) {
  for (size_t place = 0; (place = line.find(opening, place)) != std::string_view::npos; ++place) {
    const std::string_view rest = line.substr(place + opening.size());
    if (rest.starts_with("Article>") || rest.starts_with("BookArticle>")) return place;
  }
  return std::string_view::npos;
}

}  // namespace

void forEachPubmedXmlPaper(LineReader& reader, const PaperConsumer& take) {
  std::string article;
  size_t firstLine = 0;
  bool anyArticle = false;
  for (std::string_view line; reader.next(line);) {
    while (true) {
      if (firstLine == 0) {
        const size_t start = findArticleTag(line, "<Pubmed");
        if (start == std::string_view::npos) break;
        line.remove_prefix(start);
        firstLine = reader.lineNumber();
      }
      const size_t closing = findArticleTag(line, "</Pubmed");
      if (closing == std::string_view::npos) {
        (article += line) += '\n';
        break;
      }
      const size_t end = line.find('>', closing) + 1;
      take(parseArticle(article += line.substr(0, end), reader, firstLine));
      line.remove_prefix(end);
      article.clear();
      firstLine = 0;
      anyArticle = true;
    }
  }
  if (firstLine != 0) reader.failAt(firstLine, Message::tr("the file is cut off inside this PubMed article"));
  if (!anyArticle) reader.failAt(0, Message::tr("this XML file holds no PubmedArticle"));
}

}  // namespace logodds
