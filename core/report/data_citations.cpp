#include "core/report/data_citations.h"

#include <map>
#include <regex>

#include "core/base/error.h"
#include "core/base/prose.h"
#include "core/formats/catalogue.h"
#include "core/io/line_reader.h"
#include "core/report/methods_text.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

struct PublicData {
  const char* title;
  const char* namePattern;  ///< at the start of a word of the item's or the file's name, in any case
  const char* textPattern;  ///< near the start of the file
  std::string citation;
};

std::vector<PublicData> publicData() {
  const auto ofDownload = [](std::string_view id) { return findDataSet(id)->citation; };
  return {
      {"SCOPe and ASTRAL", "astral|scope?(?![a-z])|dir.cla", R"(>[deg]\d\w{3}[\w.]{2} [a-l]\.\d+\.\d+)",
       ofDownload("astral40-2.06")},
      {"Pfam", "pfam", R"(#=GF AC +PF\d{5}| PF\d{5}\.\d+;\w+;)", ofDownload("pfam-29.0")},
      {"BLOCKS", "blocks[-_ ]?\\d", R"(; BLOCK\s+AC )", ofDownload("blocks-5.0")},
      {"Swiss-Prot", "swiss-?prot|sprot", R"(ID   \w+ +Reviewed;|>sp\|)", ofDownload("swissprot")},
      {"CATH", "cath(?![a-z])", R"(>cath\|)",
       "Sillitoe I et al. (2021). CATH: increased structural coverage of functional space. Nucleic Acids Res "
       "49:D266"},
      {"ECOD", "ecod(?![a-z])", R"(>\d{9}\|e\d\w+\|)",
       "Cheng H et al. (2014). ECOD: an evolutionary classification of protein domains. PLoS Comput Biol "
       "10:e1003926"},
      {"BAliBASE", "bali(base|3)", nullptr,
       "Thompson JD, Koehl P, Ripp R, Poch O (2005). BAliBASE 3.0: latest developments of the multiple "
       "sequence "
       "alignment benchmark. Proteins 61:127"},
      {"OXBench", "ox(bench)?(?![a-z])", nullptr,
       "Raghava GPS, Searle SMJ, Audley PC, Barber JD, Barton GJ (2003). OXBench: a benchmark for evaluation "
       "of "
       "protein multiple sequence alignment accuracy. BMC Bioinformatics 4:47"},
      {"SABmark", "sab(mark|re)", nullptr,
       "Van Walle I, Lasters I, Wyns L (2005). SABmark: a benchmark for sequence alignment that covers the "
       "entire "
       "known fold space. Bioinformatics 21:1267"},
      {"balifam", "balifam", nullptr,
       "Edgar RC (2022). Muscle5: high-accuracy alignment ensembles enable unbiased assessments of sequence "
       "homology and phylogeny. Nat Commun 13:6968"}};
}

/// Empty for a folder, or a file that is no longer there.
std::string openingOf(const Path& file) {
  constexpr size_t kLength = 2000;
  try {
    Progress reading;
    return std::string(LineReader(file, reading).start().substr(0, kLength));
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

void citeData(const Study& study, ReportSection& section) {
  std::map<std::string, Path> used;
  const auto use = [&](const std::string& name, const std::vector<DataFile>& files) {
    if (!files.empty()) used.emplace(name, files.front().path);
  };
  for (const StudyMatrix& matrix : study.matrices)
    use(matrix.provenance().source, filesOf(matrix.provenance().training));
  const Study read = benchmarkData(study);
  for (const LibrarySource& library : read.libraries) {
    use(library.name, {library.sequences});
    if (library.labels) use(library.labels->path.filename().string(), {*library.labels});
  }
  for (const ReferenceSource& source : read.references) use(source.name, {source.data});

  std::vector<Message> sources;
  std::vector<std::string> openings;
  openings.reserve(used.size());
  for (const auto& [name, file] : used) openings.push_back(openingOf(file));
  for (const PublicData& data : publicData()) {
    const std::regex inName(std::string("(^|[^a-z])(") + data.namePattern + ")", std::regex::icase);
    auto opening = openings.begin();
    for (const auto& [name, file] : used) {
      const std::string& text = *opening++;
      if (!std::regex_search(name + " " + file.filename().string(), inName) &&
          !(data.textPattern && std::regex_search(text, std::regex(data.textPattern))))
        continue;
      sources.push_back(withSource(data.title, data.citation));
      section.citations.push_back(data.citation);
      break;
    }
  }
  if (!sources.empty())
    section.methods.push_back(Message::tr("The data came from %1.").with(listInProse(sources)));
}

}  // namespace logodds
