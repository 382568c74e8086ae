#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/base/random.h"
#include "core/derive/models/model_estimation.h"
#include "core/derive/models/model_matrix.h"
#include "core/formats/file_kind.h"
#include "core/formats/matrices/model_file.h"
#include "core/matrix/adjustment.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_file.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;

namespace {

MarkovProcess processOf(const std::string& given) {
  Progress progress;
  return MarkovProcess(loadModel(given, progress));
}

nlohmann::json modelMatrix(const std::string& model, const Words& options) {
  Words words{"model", "matrix", model, "--json"};
  words.insert(words.end(), options.begin(), options.end());
  return runCli(words).json();
}

/// In bits at a distance of 1, as a root mean square.
double errorBetween(const MarkovProcess& one, const MarkovProcess& other) {
  const ResidueSquare ours = *matrixAt(one, 1).unroundedBits, theirs = *matrixAt(other, 1).unroundedBits;
  double squares = 0;
  for (int a = 0; a < one.size(); ++a)
    for (int b = 0; b <= a; ++b) squares += std::pow(ours[a][b] - theirs[a][b], 2);
  return std::sqrt(squares / one.model().alphabet.pairCount());
}

/// Along a random tree, one substitution at a time, so that it shares no algebra with what is tested.
Alignment evolvedFamily(const MarkovProcess& process, size_t rows, size_t columns, Random& random) {
  const SubstitutionModel& model = process.model();
  std::vector<std::vector<double>> targets(process.size());
  std::vector<double> leaving;
  for (int from = 0; from < process.size(); ++from) {
    leaving.push_back(-process.rate(from, from));
    for (int to = 0; to < process.size(); ++to)
      targets[from].push_back(from == to ? 0 : process.rate(from, to) / leaving[from]);
  }
  const auto evolved = [&](std::vector<Code> row) {
    const double branch = 0.03 + 0.14 * random.uniform();
    for (Code& code : row)
      for (double left = branch; (left -= random.exponential() / leaving[code]) > 0;)
        code = random.weighted(targets[code]);
    return row;
  };
  std::vector<std::vector<Code>> leaves(1);
  while (leaves[0].size() < columns) leaves[0].push_back(random.weighted(model.frequencies));
  while (leaves.size() < rows) {
    const size_t parent = random.below(leaves.size());
    leaves.push_back(evolved(leaves[parent]));
    leaves[parent] = evolved(leaves[parent]);
  }
  Alignment family;
  family.name = "F" + std::to_string(random.below(1'000'000));
  family.alphabet = model.alphabet;
  for (const std::vector<Code>& leaf : leaves) {
    std::string letters;
    for (const Code code : leaf) letters += model.alphabet.letterOf(code);
    family.addRow("r" + std::to_string(family.rowCount()), letters);
  }
  return family;
}

ModelEstimate estimateFrom(const std::vector<Alignment>& families) {
  Progress progress;
  NeighbourData data{.alphabet = families[0].alphabet};
  for (const Alignment& family : families)
    std::ranges::move(neighboursIn(family, progress), std::back_inserter(data.groups));
  return estimateModel(data, "mine", progress);
}

/// The whole rate matrix, as IQ-TREE prints it, with one rate multiplied.
std::string rateMatrixText(const MarkovProcess& process, double factor) {
  std::string text;
  for (int from = 0; from < process.size(); ++from)
    for (int to = 0; to < process.size(); ++to)
      text += fmt::format("{:.6f}{}", process.rate(from, to) * (from == 1 && to == 0 ? factor : 1),
                          to + 1 < process.size() ? ' ' : '\n');
  for (const double frequency : process.model().frequencies) text += fmt::format("{:.6f} ", frequency);
  return text;
}

std::string numbersOf(const std::string& model) {
  const std::string text = modelText(processOf(model).model());
  return text.substr(0, text.find('#'));
}

}  // namespace

class ModelCommandsTest : public QObject {
  Q_OBJECT

 private slots:
  void pairsAreThoseOfManySmallSteps() {
    const MarkovProcess process = processOf("wag");
    constexpr int kSteps = 4000;
    const Code from = codeOf('W');
    ResidueVector chances;
    chances[from] = 1;
    ResidueSquare rates;
    for (int a = 0; a < 20; ++a)
      for (int b = 0; b < 20; ++b) rates[a][b] = process.rate(a, b) * 1.5 / kSteps;
    for (int step = 0; step < kSteps; ++step) {
      const ResidueVector before = chances;
      for (int a = 0; a < 20; ++a)
        for (int b = 0; b < 20; ++b) chances[b] += before[a] * rates[a][b];
    }
    for (Code to = 0; to < 20; ++to)
      COMPARE_NEAR(explainCell(process, 1.5, from, to).chance / chances[to], 1, 1e-3);
    COMPARE_NEAR(1 - process.identityAt(0.001), 0.001, 2e-6);
    COMPARE_NEAR(explainCell(process, 0.001, codeOf('I'), codeOf('V')).direct, 1, 1e-3);
  }

  void lgHasItsKnownFigures() {
    const nlohmann::json lg = modelMatrix("LG", {"--distance", "1"});
    COMPARE_NEAR(lg["entropy"].get<double>(), 1.2012, 1e-4);
    COMPARE_NEAR(lg["identity"].get<double>(), 0.4275, 1e-4);
    COMPARE_NEAR(lg["bits"][codeOf('W')][codeOf('W')].get<double>(), 5.7404, 1e-4);
    COMPARE_NEAR(lg["bits"][codeOf('D')][codeOf('W')].get<double>(), -3.9319, 1e-4);
    QCOMPARE(lg["scale"].get<int>(), 2);
    COMPARE_NEAR(modelMatrix("LG", {"--identity", "23.64"})["distance"].get<double>(), 2, 1e-3);
    COMPARE_NEAR(modelMatrix("LG", {"--entropy", "0.5132"})["distance"].get<double>(), 2, 1e-3);
    COMPARE_NEAR(modelMatrix("JTT", {"--match", "BLOSUM62"})["entropy"].get<double>(), 0.6979, 1e-6);
    VERIFY_CONTAINS(runCli({"model", "explain", "LG", "--pam", "100", "--cell", "iv"}).out, "or 1.70 bits");
    COMPARE_NEAR(runCli({"model", "series", "LG", "--json"}).json()["series"][199]["entropy"].get<double>(),
                 0.5132, 1e-4);
  }

  void dayhoffsModelGivesThePamMatrices() {
    for (const auto& [pam, scale, cells] : {std::tuple(250, 3, 5), {120, 2, 3}}) {
      const SubstitutionMatrix ours = matrixAt(processOf("Dayhoff"), pam / 100.0, scale);
      const SubstitutionMatrix published = loadMatrix(fmt::format("PAM{}", pam));
      double apart = 0;
      for (int a = 0; a < 20; ++a)
        for (int b = 0; b <= a; ++b) apart += std::pow(ours.at(a, b) - published.at(a, b), 2);
      QCOMPARE(apart, cells);
    }
  }

  void readsTheLayoutsOfOtherPrograms() {
    const Scratch scratch;
    const MarkovProcess lg = processOf("LG");
    const std::string nexus =
        scratch.write("two.nex", "#nexus\nbegin models;\n[ 1 2 3 ]\nmodel A=\n" + numbersOf("WAG") +
                                     ";\nmodel Q.b = " + numbersOf("LG") + ";\nend;\n");
    const std::string report = "Input data: 5 sequences\n" + numbersOf("WAG") +
                               "Parameters in PAML format (can be used as input for IQ-TREE):\n\n" +
                               numbersOf("LG");
    for (const std::string& given :
         Words{nexus + ":q.b", scratch.write("whole.txt", rateMatrixText(lg, 1)),
               scratch.write("run.iqtree", report), scratch.write("ours.dat", modelText(lg.model()))})
      COMPARE_NEAR(errorBetween(processOf(given), lg), 0, 1e-3);
    scratch.write("irreversible.txt", rateMatrixText(lg, 1.5));
    for (const char* file : {"two.nex", "whole.txt", "run.iqtree", "ours.dat", "irreversible.txt"})
      QCOMPARE(kindOfFile(scratch.path(file)), FileKind::Model);
    for (const std::string& format : matrixFormats())
      QCOMPARE(kindOfFile(scratch.write("m.txt", matrixText(loadMatrix("BLOSUM62"), format))),
               FileKind::Matrix);
    VERIFY_CONTAINS(errorOf([&] { processOf(nexus); }), "It has A, Q.b");
    // Jukes and Cantor's formula
    const MarkovProcess dna = processOf(scratch.write("jc.dat", "1\n1 1\n1 1 1\n0.25 0.25 0.25 0.25\n"));
    COMPARE_NEAR(dna.identityAt(0.3), 0.25 + 0.75 * std::exp(-0.4), 1e-12);
  }

  void saysWhatIsNeeded() {
    const Scratch scratch;
    const auto refusal = [&](const std::string& text) {
      return errorOf([&] { processOf(scratch.write("m.dat", text)); });
    };
    VERIFY_CONTAINS(refusal(rateMatrixText(processOf("LG"), 1.5)), "not reversible: R turns into A");
    VERIFY_CONTAINS(refusal(numbersOf("LG").substr(0, 1500)),
                    "needs 190 exchangeabilities and then 20 frequencies");
    VERIFY_CONTAINS(refusal("1\n1 1\n1 1 1\n0.5 0.5 0.5 0.5\n"), "their sum is 2");
    VERIFY_CONTAINS(refusal("1\n0 0\n0 0 1\n0.25 0.25 0.25 0.25\n"), "A never turns into G");
    VERIFY_CONTAINS(refusal(">a\nACDE\n"), "this is no model");
    const Outcome far = runCli({"model", "matrix", "LG", "--identity", "3"});
    QCOMPARE(far.status, 2);
    VERIFY_CONTAINS(far.err, "identity lies between");
    QCOMPARE(runCli({"model", "matrix", "LG"}).status, 2);
    QCOMPARE(runCli({"model", "matrix", "LG", "--distance", "0"}).status, 2);
    const Path tiny = scratch.write("tiny.fa", ">a\nACDEFGHIK\n>b\nACDEFGHLK\n");
    VERIFY_CONTAINS(runCli({"model", "estimate", tiny}).err, "differ in 1 places, and it needs at least 950");
    VERIFY_CONTAINS(runCli({"matrix", "adjust", "BLOSUM62", "--to", tiny}).err, "needs at least 40");
  }

  void recoversAModelFromSimulatedFamilies() {
    const MarkovProcess truth = processOf("WAG");
    Random random(1);
    std::vector<Alignment> families;
    while (families.size() < 300) families.push_back(evolvedFamily(truth, 16, 200, random));
    const ModelEstimate estimate = estimateFrom(families);
    qInfo() << "error in bits:" << errorBetween(MarkovProcess(estimate.model), truth);
    COMPARE_NEAR(errorBetween(MarkovProcess(estimate.model), truth), 0, 0.08);
    QVERIFY(!estimate.shape);

    families.resize(40);
    const ModelEstimate once = estimateFrom(families);
    for (Alignment& family : families)
      for (size_t row = 0; row < 32; ++row) family.addRow("copy", std::string(family.row(row % 16)));
    QCOMPARE(estimateFrom(families).differences, once.differences);
  }

  void recoversAModelOfFourLetters() {
    const MarkovProcess truth({.name = "HKY",
                               .alphabet = Alphabet::dna(),
                               .exchangeabilities = {1, 5, 1, 1, 5, 1},
                               .frequencies = {0.4, 0.1, 0.15, 0.35}});
    Random random(2);
    std::vector<Alignment> families;
    while (families.size() < 40) families.push_back(evolvedFamily(truth, 10, 300, random));
    COMPARE_NEAR(errorBetween(MarkovProcess(estimateFrom(families).model), truth), 0, 0.05);
  }

  void aModelKeepsItsAlphabetInItsFile() {
    const Scratch scratch;
    const SubstitutionModel truth{.name = "m",
                                  .alphabet = Alphabet::named("HEC"),
                                  .exchangeabilities = {0.2, 2, 1},
                                  .frequencies = {0.4, 0.2, 0.4}};
    Random random(4);
    const Path file =
        scratch.write("states.sto", stockholmText(evolvedFamily(MarkovProcess(truth), 100, 500, random)));
    QCOMPARE(runCli({"model", "estimate", file, "--alphabet", "HEC", "-o", scratch.path("m.dat")}).status, 0);
    COMPARE_NEAR(errorBetween(processOf(scratch.path("m.dat")), MarkovProcess(truth)), 0, 0.1);
    QVERIFY(modelMatrix(scratch.path("m.dat"), {"--pam", "50"})["alphabet"].get<std::string>().starts_with(
        "HEC"));
  }

  void recoversAModelAndItsRatesFromEvolver() {
    REQUIRE_PROGRAM("paml-evolver");
    const Scratch scratch;
    const std::string lg = numbersOf("LG");
    (void)scratch.write("lg.dat", lg);
    std::string tree = "#";
    for (const char* branch : {"0.15", "0.1", "0.08", "0.12"}) {
      std::string grown;
      for (const char letter : tree)
        grown += letter == '#' ? fmt::format("(#:{0},#:{0})", branch) : std::string(1, letter);
      tree = grown;
    }
    for (int leaf = 1; leaf <= 16; ++leaf) tree.replace(tree.find('#'), 1, "s" + std::to_string(leaf));
    (void)scratch.write("MCaa.dat", "0\n13147\n16 200 300\n-1\n" + tree + ";\n0.8 0\n2 lg.dat\n" +
                                        lg.substr(lg.find("\n\n")));
    QCOMPARE(run({"paml-evolver", "7", "MCaa.dat"}, scratch.path()).status, 0);
    const Outcome outcome = runCli({"model", "estimate", "mc.paml", "-o", "mine.dat"}, scratch.path());
    VERIFY_CONTAINS(outcome.err,
                    "Families: 300. The rates of columns differ, with a gamma shape of about 0.8");
    const double error = errorBetween(processOf(scratch.path("mine.dat")), processOf("LG"));
    qInfo() << "error in bits:" << error;
    COMPARE_NEAR(error, 0, 0.08);
    QCOMPARE(runCli({"model", "estimate", "mc.paml", "--threads", "1"}, scratch.path()).out,
             readFile(scratch.path("mine.dat")));
  }

  void iqtreeReadsWhatWeWrite() {
    REQUIRE_PROGRAM("iqtree2");
    const Scratch scratch;
    (void)scratch.write("ours.dat", modelText(processOf("LG").model()));
    Random random(3);
    const Alignment family = evolvedFamily(processOf("WAG"), 4, 100, random);
    std::string fasta;
    for (size_t row = 0; row < 4; ++row)
      fasta += fmt::format(">{}\n{}\n", family.rowName(row), family.row(row));
    (void)scratch.write("family.fa", fasta);
    const auto likelihood = [&](const std::string& model) {
      const std::string log =
          run({"iqtree2", "-s", "family.fa", "-m", model, "-fast", "-redo", "-seed", "1"}, scratch.path())
              .out;
      return std::stod(log.substr(log.find("BEST SCORE FOUND :") + 18));
    };
    COMPARE_NEAR(likelihood("ours.dat"), likelihood("LG"), 0.01);
  }

  void dnaModelsGoToIqtreeAndComeBack() {
    REQUIRE_PROGRAM("iqtree2");
    const Scratch scratch;
    const MarkovProcess below = processOf(scratch.write("below.dat", "2\n5 0.5\n3 9 1\n0.4 0.2 0.1 0.3\n"));
    const MarkovProcess above = processOf(scratch.write("above.dat", "2 5 3 0.5 9 1 0.4 0.2 0.1 0.3\n"));
    COMPARE_NEAR(errorBetween(above, below), 0, 1e-9);
    Random random(3);
    const Alignment family = evolvedFamily(below, 4, 100, random);
    std::string fasta;
    for (size_t row = 0; row < 4; ++row)
      fasta += fmt::format(">{}\n{}\n", family.rowName(row), family.row(row));
    scratch.write("family.fa", fasta);
    const auto reported = [&](const std::string& model) {
      run({"iqtree2", "-s", "family.fa", "-m", model, "-fast", "-redo", "-seed", "1"}, scratch.path());
      return processOf(scratch.path("family.fa.iqtree"));
    };
    scratch.write("ours.dat", modelText(below.model()));
    COMPARE_NEAR(errorBetween(reported("ours.dat"), below), 0, 2e-3);
    VERIFY_CONTAINS(readFile(scratch.path("family.fa.iqtree")), "A-T: 1.15");  // in its own unit
    COMPARE_NEAR(reported("JC").identityAt(0.3), 0.25 + 0.75 * std::exp(-0.4), 1e-6);
    QCOMPARE(kindOfFile(scratch.path("family.fa.iqtree")), FileKind::Model);
  }

  void anAdjustedMatrixHasTheCompositionAsItsMargins() {
    const Scratch scratch;
    const Path file =
        scratch.write("rich.fa", ">a\nARNDCQEGHILKMFPSTWYVKKKKKKNNNNNIIIFY\n>b\nARNDCQEGHILKMFPSTWYVKKNX\n");
    const nlohmann::json result = runCli({"matrix", "adjust", "BLOSUM62", "--to", file, "--json"}).json();
    const auto target = result["target_frequencies"].get<std::vector<std::vector<double>>>();
    const auto margin = [&](char letter) {
      return std::accumulate(target[codeOf(letter)].begin(), target[codeOf(letter)].end(), 0.0);
    };
    COMPARE_NEAR(margin('K'), 10.0 / 59, 1e-9);
    COMPARE_NEAR(margin('A'), 2.0 / 59, 1e-9);
    const SubstitutionMatrix start = loadMatrix("BLOSUM62");
    for (int a = 0; a < 20; ++a) {
      for (int b = 0; b < 20; ++b) {
        QCOMPARE(result["scores"][a][b].get<double>() + 100,
                 std::round(2 * std::log2(target[a][b] / margin(kLetters[a]) / margin(kLetters[b]))) + 100);
        // The nearest table is the one with the old cross ratios.
        COMPARE_NEAR(2 * std::log2(target[a][a] * target[b][b] / target[a][b] / target[b][a]),
                     start.at(a, a) + start.at(b, b) - 2 * start.at(a, b), 1e-9);
      }
    }
    VERIFY_CONTAINS(runCli({"matrix", "adjust", "BLOSUM62", "--to", file}).err, "fall most");
  }

  void adjustingToItsOwnBackgroundChangesNothing() {
    QStringList changed;
    std::vector<SubstitutionMatrix> matrices{matrixAt(processOf("LG"), 1.5)};
    for (const std::string& name : builtInMatrixNames())
      if (const SubstitutionMatrix matrix = loadMatrix(name);
          hasWholeScores(matrix) && matrixFacts(matrix).fitForLocalAlignment)
        matrices.push_back(matrix);
    for (const SubstitutionMatrix& matrix : matrices)
      if (adjustedMatrix(matrix, matrixFacts(matrix).background, "itself").scores != matrix.scores)
        changed << QString::fromStdString(matrix.name);
    // Rounded scores are not quite log-odds, and in a few matrices that tips a cell.
    QVERIFY2(changed.size() * 10 < std::ssize(matrices) && !changed.join(' ').contains("BLOSUM") &&
                 !changed.contains("LG at PAM 150"),
             qPrintable(changed.join(' ')));
  }

  void aStudyKeepsTheRecipesAndTellsOfThem() {
    const Scratch scratch;
    const auto cli = [&](const Words& words) { return runCli(words, scratch.path()); };
    QCOMPARE(cli({"example", "--files", "."}).status, 0);
    QCOMPARE(cli({"model", "estimate", "families.sto", "-o", "mine.dat"}).status, 0);
    QCOMPARE(cli({"study", "new", "s.logodds", "--library", "library.fa", "--model", "LG", "mine.dat",
                  "--pam", "150,200", "--adjust-to", "library.fa"})
                 .status,
             0);
    Study study = loadStudy(scratch.path("s.logodds"));
    QCOMPARE(study.matrices.size(), 8);
    QCOMPARE(study.matrices[3].name, "families at PAM 200");
    QVERIFY(std::get<FromModel>(study.matrices[3].recipe).make() == study.matrices[3]);
    for (const size_t estimated : {3, 7})
      QCOMPARE(study.matrices[estimated].provenance().training.files.at(0).path.filename(), "families.sto");
    QVERIFY(study.matrices[4].provenance().training.files.empty());
    renameItem(study, StudyPart::Library, "library", "mine");
    QCOMPARE(study.matrices[4].provenance().origin.text(),
             "LG at PAM 150, adjusted to the composition of mine");
    const std::string report = cli({"study", "report", "s.logodds"}).out;
    for (const char* part : {"The model LG at PAM 150", "Le SQ, Gascuel O (2008)", "Prillo S", "Yu YK"})
      VERIFY_CONTAINS(report, part);
  }
};

QTEST_GUILESS_MAIN(ModelCommandsTest)
#include "model_commands_test.moc"
