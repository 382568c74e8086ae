// Each reader on a large gzipped file of its format, against gzip -dc, and on a tenth of that.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/base/resources.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/formats/hit_table.h"
#include "core/formats/label_table.h"
#include "core/formats/pubmed/pubmed_records.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "tests/support/alignment_texts.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

struct ReaderCase {
  std::string name;
  /// About `size` times 4 MB of text.
  std::function<std::string(int size, Random&)> text;
  std::function<void(const Path&, Progress&)> read;
};

void readFamilies(const Path& file, Progress& progress) {
  forEachAlignment(
      {file}, [](Alignment&&) {}, progress);
}

ReaderCase alignmentCase(const std::string& name, AlignmentFormat format, FamilyShape shape, int families,
                         size_t wrap) {
  const auto text = [=](int size, Random& random) {
    const FamilyShape scaled{shape.rows * (families == 1 ? size : 1), shape.length, shape.gapped};
    std::string all;
    for (int family = 0; family < (families == 1 ? 1 : families * size); ++family)
      all += alignmentText(generateFamily(fmt::format("family{}", family), scaled, random), format, wrap);
    return all;
  };
  return {name, text, readFamilies};
}

/// Joins `count` records, each made by record(number).
std::string records(int count, const std::function<std::string(int)>& record) {
  std::string text;
  for (int number = 0; number < count; ++number) text += record(number);
  return text;
}

/// Words of the example's Swiss-Prot entries, from anywhere in them.
std::string someProse(size_t length, Random& random) {
  const std::string_view source = resources().at("example/swissprot.dat");
  std::string prose(source.substr(random.below(source.size() - length), length));
  for (char& letter : prose)
    letter = letter == '\n' || letter == '<' || letter == '>' || letter == '&' ? ' ' : letter;
  return prose;
}

std::vector<ReaderCase> readerCases() {
  using enum AlignmentFormat;
  static const Library library = randomLibrary({.superfamilies = 2300});
  const auto hit = [](int number, Random& random) {
    const auto count = [&] { return random.below(300); };
    return fmt::format("{}\t{}\t{:.1f}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\t{:.2e}\t{:.1f}\n",
                       library.sequences[number / 60].name,
                       library.sequences[random.below(library.sequences.size())].name, 100 * random.uniform(),
                       count(), count(), count(), count(), count(), count(), count(),
                       std::pow(random.uniform(), 20), 99 * random.uniform());
  };
  const auto withLines = [](auto read) {
    return [read](const Path& file, Progress& progress) {
      LineReader lines(file, progress);
      read(lines);
    };
  };
  return {
      alignmentCase("BLOCKS", Blocks, {200, 30, false}, 350, 0),
      alignmentCase("Stockholm", Stockholm, {80, 200, true}, 150, 100'000),
      alignmentCase("aligned FASTA", Fasta, {9000, 250, true}, 1, 60),
      alignmentCase("Clustal", Clustal, {8000, 250, true}, 1, 60),
      alignmentCase("MSF", Msf, {6000, 250, true}, 1, 50),
      alignmentCase("PHYLIP", PhylipInterleaved, {9000, 250, true}, 1, 60),
      {"labelled FASTA",
       [](int size, Random&) {
         return fastaText(randomLibrary({.superfamilies = 3000 * size, .longest = 350}).sequences);
       },
       [](const Path& file, Progress& progress) { readLibrary(file, {}, progress); }},
      {"label table",
       [](int size, Random& random) {
         return records(40'000 * size, [&](int number) {
           return fmt::format(
               "d{0:06x}\t{0:04x}\tA:\ta.{1}.1.2\t{0}\tcl=46456,cf={1},sf={2},fa={2},dm={3},sp={3},px={0}\n",
               number, random.below(1000), random.below(50'000), random.below(50'000));
         });
       },
       withLines([](LineReader& lines) { LabelTable{lines}; })},
      {"hit table",
       [=](int size, Random& random) {
         return records(60'000 * size, [&](int number) { return hit(number, random); });
       },
       [](const Path& file, Progress& progress) { readHits(file, library, progress); }},
      {"Swiss-Prot",
       [](int size, Random&) {
         return records(5 * size, [](int) { return std::string(resources().at("example/swissprot.dat")); });
       },
       [](const Path& file, Progress& progress) { readLibrary(file, {}, progress); }},
      {"MEDLINE",
       [](int size, Random& random) {
         return records(2500 * size, [&](int number) {
           return fmt::format("PMID- {}\nTI  - {}\nAB  - {}\n{}MH  - {}\n\n", number + 1,
                              someProse(70, random), someProse(75, random),
                              records(16, [&](int) { return "      " + someProse(75, random) + "\n"; }),
                              someProse(30, random));
         });
       },
       withLines([](LineReader& lines) { forEachMedlinePaper(lines, [](const Paper&) {}); })},
      {"PubMed XML",
       [](int size, Random& random) {
         return "<PubmedArticleSet>\n" +
                records(2500 * size,
                        [&](int number) {
                          return fmt::format(
                              "<PubmedArticle>\n<MedlineCitation>\n<PMID>{}</"
                              "PMID>\n<Article>\n<ArticleTitle>{}</ArticleTitle>\n<Abstract>\n"
                              "<AbstractText>{}</AbstractText>\n</Abstract>\n</Article>\n</"
                              "MedlineCitation>\n</PubmedArticle>\n",
                              number + 1, someProse(70, random), someProse(1300, random));
                        }) +
                "</PubmedArticleSet>\n";
       },
       withLines([](LineReader& lines) { forEachPubmedXmlPaper(lines, [](const Paper&) {}); })},
  };
}

/// A second reading in one process would find its memory mapped already, if the file is small.
double secondsInNewProcess(const ReaderCase& reader, const Path& file) {
  return run({std::filesystem::read_symlink("/proc/self/exe"), reader.name, file}).json();
}

double secondsToRead(const ReaderCase& reader, int size, Path& file) {
  file = benchFile(fmt::format("reader {} {}.gz", reader.name, size));
  if (Random random(size); !std::filesystem::exists(file))
    writeFile(file, gzipped(reader.text(size, random)));
  return std::min(secondsInNewProcess(reader, file), secondsInNewProcess(reader, file));
}

double textBytesOf(const Path& file) {
  return static_cast<double>(run({"gzip", "-dc", file}).out.size());
}

}  // namespace

int main(int count, char** words) {
  for (const ReaderCase& reader : readerCases()) {
    if (count == 3) {
      Progress progress;
      if (reader.name == words[1]) fmt::print("{}", secondsOf([&] { reader.read(words[2], progress); }));
      continue;
    }
    Path file;
    const double tenth = secondsToRead(reader, 1, file);
    const double tenthBytes = textBytesOf(file);
    const double whole = secondsToRead(reader, 10, file);
    // A family with more rows also has more gap columns, so its file grows more than tenfold.
    const double tenthOfWhole = tenth * textBytesOf(file) / tenthBytes / 10;
    reportCost("read " + reader.name, whole, "gzip -dc", measure({"gzip", "-dc", file}, 2).seconds, "<= 2x");
    reportCost("read " + reader.name, whole, "a tenth of it, scaled,", tenthOfWhole, "about 10x");
  }
  return 0;
}
