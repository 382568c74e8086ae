#include <QTest>

#include <cstring>
#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/formats/example.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"
#include "core/study/run/search_records.h"
#include "core/study/run/stored_hits.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"
#include "tests/support/screened_library.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// Every kind of stored result, and every way of searching.
Study studyOfEveryKind(const Scratch& scratch) {
  Study study = loadStudy(sourcePath("tests/core/study/version_1/study.logodds"));
  study.libraries.push_back({"example", dataFile(kExampleLibrary)});
  study.libraries.push_back({"drift", dataFile(scratch.write("drift.dat", driftCaseAsSwissProt()))});
  study.references.push_back({"example", dataFile(kExampleAlignments)});
  const std::string matrix = study.matrices[0].name;
  SearchBenchmark ways{.name = "ways", .libraries = {"example"}, .matrices = {matrix}, .bootstrap = {20}};
  ways.methods = searchMethods({Statistics::Checked, Statistics::Neighbours, Statistics::Ssearch}, {1, 2});
  study.searchBenchmarks.push_back(ways);
  study.libraries.push_back({"large", dataFile(scratch.write("large.fa", fastaText(screenedLibrary())))});
  study.searchBenchmarks.push_back({.name = "quick",
                                    .libraries = {"large"},
                                    .matrices = {matrix},
                                    .gaps = {{9, 10, 11, 12, 16}, {1}},
                                    .bootstrap = {20}});
  study.alignmentBenchmarks.push_back({"sets", {"example"}, {matrix}});
  study.literatureBenchmarks.push_back({"filter", {"drift"}, {matrix}, {}, {.drops = {0.1}}});
  return study;
}

/// A weighted sum of a result's numbers. Unlike a checksum, it allows for a compiler's last digits.
double signatureOf(const std::string& key, const ResultStore& store, size_t sequences) {
  const std::string bytes = store.read(key).value();
  double sum = 0;
  size_t count = 0;
  const auto add = [&](double number) { sum += number * (1 + static_cast<double>(count++ % 7)); };
  if (key.ends_with(".hits") || key.ends_with(".screened") || key.ends_with(".refined")) {
    Progress progress;
    for (const Hit& hit : storedHits(key, sequences, store, progress).all())
      sum += hit.strength * (1 + (3 * hit.query + hit.subject) % 7);
  } else if (key.ends_with(".msa-setting")) {
    std::vector<double> numbers(bytes.size() / sizeof(double));
    std::memcpy(numbers.data(), bytes.data(), bytes.size());
    std::ranges::for_each(numbers, add);
  } else if (const auto json = nlohmann::json::from_cbor(bytes, true, false); json.is_structured()) {
    for (const auto& value : json.flatten())
      if (value.is_number()) add(std::log1p(std::abs(value.get<double>())));
  } else {
    for (const char byte : bytes.substr(0, 100)) add(byte);
  }
  return sum;
}

}  // namespace

class MethodVersionsTest : public QObject {
  Q_OBJECT

 private slots:
  void aResultChangesOnlyWithItsName() {
    const Scratch scratch;
    const Study study = studyOfEveryKind(scratch);
    const ResultStore store(scratch.path("r"));
    Progress progress;
    runStudy(study, store, progress);
    std::map<std::string, double> now;
    for (const Task& task : tasksOf(planStudy(study), store)) {
      const std::string bytes = store.read(task.key).value();
      const size_t sequences = task.key.ends_with(".figures") ? decodeFigures(bytes).sequences : 0;
      now[task.key] = signatureOf(task.key, store, 0);
      for (const std::string& key : task.companions) now[key] = signatureOf(key, store, sequences);
    }

    std::istringstream lines(readFile(sourcePath("tests/core/study/stored_results.tsv")));
    std::string key, list;
    size_t known = 0;
    for (double recorded = 0; lines >> key >> recorded; known += now.count(key))
      QVERIFY2(!now.contains(key) || std::abs(now[key] - recorded) <= 1e-6 * std::abs(recorded),
               (key + " has changed. Raise the method version in its name, so that stored ones are redone")
                   .c_str());
    for (const auto& [name, signature] : now) list += fmt::format("{}\t{:.10g}\n", name, signature);
    if (known < now.size()) writeFile("stored_results.tsv", list);
    QVERIFY2(known == now.size(),
             "Some results have new names, so users' stored ones will be redone. If that is meant, replace "
             "tests/core/study/stored_results.tsv with the one that is now in the working folder");
  }
};

QTEST_GUILESS_MAIN(MethodVersionsTest)
#include "method_versions_test.moc"
