#include "tests/support/fuzz_targets.h"

#include <algorithm>
#include <cmath>

#include "core/derive/models/model_matrix.h"
#include "core/formats/hit_table.h"
#include "core/formats/label_table.h"
#include "core/formats/matrices/matrix_reader.h"
#include "core/formats/matrices/model_file.h"
#include "core/formats/pubmed/pubmed_records.h"
#include "core/formats/sequences/records.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/file_bytes.h"
#include "core/io/text.h"
#include "core/io/text_table.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/study/document/study_file.h"

namespace logodds::test {
namespace {

void expectPromise(bool isKept, const char* promise) {
  if (!isKept) throw std::logic_error(promise);
}

template <void (*Parse)(LineReader&)>
void withLines(std::string_view bytes) {
  Progress progress;
  LineReader lines(bytes.ends_with("\n\n") ? "input.a3m" : "input", bytes, progress);
  Parse(lines);
}

void checkFuzzedFamily(const Alignment& family) {
  expectPromise(family.rowCount() > 0 && family.width() > 0, "no family is empty");
  expectPromise(family.cells().size() == family.rowCount() * family.width(), "rows are equally wide");
  expectPromise(std::ranges::all_of(family.cells(), [](char cell) { return isLetter(cell) || cell == '-'; }),
                "cells are letters and dashes");
  expectPromise(validUtf8(family.name) == family.name, "names are UTF-8");
}

template <void (*Read)(LineReader&, const AlignmentSink&)>
void fuzzFamilies(LineReader& lines) {
  Read(lines, [](Alignment&& family) { checkFuzzedFamily(family); });
}

template <Alignment (*Read)(LineReader&)>
void fuzzFamily(LineReader& lines) {
  checkFuzzedFamily(Read(lines));
}

void fuzzSequences(LineReader& lines) {
  startsMatrix(lines.start());
  for (const Sequence& sequence : readSequences(lines)) {
    expectPromise(!sequence.name.empty() && !sequence.residues.empty(), "no sequence is empty");
    expectPromise(
        std::ranges::all_of(sequence.residues, [](char cell) { return cell >= 'A' && cell <= 'Z'; }),
        "residues are capitals");
    expectPromise(validUtf8(sequence.name) == sequence.name, "names are UTF-8");
    labelInHeader(sequence);
  }
}

void fuzzGenPept(LineReader& lines) {
  forEachRecord(lines, scanGenPept, [](const Record& record) {
    expectPromise(!record.header.empty() && !contains(record.cells, "."), "entries have names and no dots");
  });
}

/// Every layer from the bytes as stored to lines of text.
void fuzzArchive(std::string_view packed) {
  Progress progress;
  for (FileBytes bytes("input", packed, progress); bytes.nextFile();) {
    expectPromise(validUtf8(bytes.name()) == bytes.name() && bytes.member().is_relative(), "names are UTF-8");
    LineReader lines(bytes, progress, {});
    for (std::string_view line; lines.next(line);) expectPromise(!contains(line, "\r"), "line ends are gone");
  }
}

void fuzzLabels(LineReader& lines) {
  const LabelTable table(lines);
  if (const Label* label = table.find("sp|a|b/1-9"))
    expectPromise(validUtf8(label->superfamily) == label->superfamily, "labels are UTF-8");
}

void fuzzHits(LineReader& lines) {
  startsHitTable(lines.start());
  const Library library{.sequences = {{"a"}, {"b"}, {"sp|c|d"}, {"e"}, {"e"}}};
  for (const Hit& hit : readHits(lines, library))
    expectPromise(
        hit.query != hit.subject && std::max(hit.query, hit.subject) < 3 && std::isfinite(hit.strength),
        "hits join two sequences of the library");
}

void fuzzMatrix(std::string_view bytes) {
  Progress progress;
  const SubstitutionMatrix matrix = importMatrix("input", bytes, progress);
  const MatrixFacts facts = matrixFacts(matrix);
  expectPromise(facts.scale.value_or(1) > 0 && std::isfinite(facts.scale.value_or(1)), "there is a unit");
  expectPromise(std::isfinite(facts.entropy.value_or(0)), "the entropy is a number");
  Progress again;
  LineReader written("written", matrixText(matrix, "ncbi"), again);
  expectPromise(residueScores(readMatrix(written))[0][1] == scoreTable(matrix)[0][1], "it reads back");
}

void fuzzModel(LineReader& lines) {
  for (const SubstitutionModel& model : readModels(lines))
    expectPromise(std::isfinite(*matrixAt(MarkovProcess(model), 1).entropy), "the entropy is a number");
}

void fuzzSwissProt(LineReader& lines) {
  forEachSwissProtEntry(lines, [](SwissProtEntry&& entry) {
    expectPromise(std::ranges::all_of(entry.sequence.residues, isLetter), "residues are letters");
  });
}

template <void (*Read)(LineReader&, const PaperConsumer&)>
void fuzzPapers(LineReader& lines) {
  Read(lines, [](const Paper&) {});
}

void fuzzTexts(LineReader& lines) {
  forEachNamedText(lines, [](std::string_view, std::string_view) {});
}

void fuzzStudy(std::string_view bytes) {
  const Path file = "/folder/input.logodds";
  const std::string text = studyText(parseStudy(bytes, file), file);
  expectPromise(studyText(parseStudy(text, file), file) == text, "it reads back");
}

}  // namespace

const std::map<std::string_view, FuzzTarget>& fuzzTargets() {
  static const std::map<std::string_view, FuzzTarget> targets{
      {"blocks", withLines<fuzzFamilies<readBlocks>>},
      {"stockholm", withLines<fuzzFamilies<readStockholm>>},
      {"phylip", withLines<fuzzFamilies<readPhylip>>},
      {"fasta", withLines<fuzzFamilies<readAlignedFasta>>},
      {"nexus", withLines<fuzzFamilies<readNexus>>},
      {"mega", withLines<fuzzFamily<readMega>>},
      {"blc", withLines<fuzzFamily<readBlc>>},
      {"bare", withLines<fuzzFamily<readBareRows>>},
      {"genpept", withLines<fuzzGenPept>},
      {"archive", fuzzArchive},
      {"clustal", withLines<fuzzFamily<readClustal>>},
      {"msf", withLines<fuzzFamily<readMsf>>},
      {"sequences", withLines<fuzzSequences>},
      {"labels", withLines<fuzzLabels>},
      {"hits", withLines<fuzzHits>},
      {"matrix", fuzzMatrix},
      {"model", withLines<fuzzModel>},
      {"swissprot", withLines<fuzzSwissProt>},
      {"medline", withLines<fuzzPapers<forEachMedlinePaper>>},
      {"pubmed", withLines<fuzzPapers<forEachPubmedXmlPaper>>},
      {"texts", withLines<fuzzTexts>},
      {"study", fuzzStudy},
  };
  return targets;
}

}  // namespace logodds::test
