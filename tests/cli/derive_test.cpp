#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/formats/example.h"
#include "core/io/text.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/generated_families.h"
#include "tests/support/measure.h"

using namespace logodds;
using namespace logodds::test;

namespace {

using Cells = std::map<std::string, double>;
constexpr const char* kPfamSample = "pfam/pfam-seed-sample.sto";

nlohmann::json derive(const Path& file, const std::string& method, const Words& options) {
  Words words{"derive", file, "--json", "--method", method};
  words.insert(words.end(), options.begin(), options.end());
  return runCli(words).json();
}

nlohmann::json fromBlocks(const std::string& method, int threshold) {
  return derive(dataPath(kBlocks5), method, {"--threshold", std::to_string(threshold)});
}

Cells cellsOf(const nlohmann::json& derived) {
  const std::string alphabet = derived["alphabet"];
  Cells cells;
  for (size_t row = 0; row < alphabet.size(); ++row)
    for (size_t column = 0; column < alphabet.size(); ++column)
      cells[{alphabet[row], alphabet[column]}] = derived["scores"][row][column];
  return cells;
}

/// Read here, so that the comparison does not rest on our own reader.
Cells publishedCells(const std::string& name) {
  std::istringstream text(readFile(dataPath("matrices/" + name)));
  std::string line;
  while (std::getline(text, line) && (line.empty() || line[0] == '#')) continue;
  std::erase_if(line, [](char letter) { return std::isspace(letter); });
  Cells cells;
  for (char row = 0; text >> row;)
    for (const char column : line) text >> cells[{row, column}];
  return cells;
}

/// The pairs, each once, in which the first is higher (sign 1), lower (-1) or different (0).
Words differing(const Cells& first, const Cells& second, std::string_view letters, int sign = 0) {
  Words pairs;
  for (size_t row = 0; row < letters.size(); ++row) {
    for (size_t column = 0; column <= row; ++column) {
      const std::string pair{letters[row], letters[column]};
      const double difference = first.at(pair) - second.at(pair);
      if (difference != 0 && difference * sign >= 0) pairs.push_back(pair);
    }
  }
  return pairs;
}

Words numbersIn(const std::string& text) {
  Words numbers;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    std::istringstream words(line);
    for (std::string word; !line.starts_with('#') && words >> word;)
      if (word.find('.') != std::string::npos) numbers.push_back(word);
  }
  return numbers;
}

}  // namespace

class DeriveTest : public QObject {
  Q_OBJECT

 private slots:
  void blocks5GivesEveryClassicBlosum() {
    REQUIRE_DATA(kBlocks5);
    for (const std::string level :
         {"30", "35", "40", "45", "50", "55", "60", "62", "65", "70", "75", "80", "85", "90", "100", "N"}) {
      Words options = level == "N" ? Words{"--no-clustering"} : Words{"--threshold", level};
      if (level == "80" || level == "100") options.insert(options.end(), {"--scale", "3"});
      const Cells ours = cellsOf(derive(dataPath(kBlocks5), "blosum", options));
      QVERIFY2(differing(ours, publishedCells("classic/BLOSUM" + level), kResidues).empty(), level.c_str());
    }
  }

  void blocks5GivesTheMatricesOfHess() {
    REQUIRE_DATA(kBlocks5);
    for (const auto& [method, threshold] : {std::pair{"RBLOSUM", 52},
                                            {"RBLOSUM", 64},
                                            {"CorBLOSUM", 49},
                                            {"CorBLOSUM", 61},
                                            {"BLOSUM", 50},
                                            {"BLOSUM", 62}}) {
      const std::string file = fmt::format("hess2016/{}{}_5.0.mat", method, threshold);
      const std::string_view letters = method[0] == 'B' ? kResidues : kLetters.substr(0, 23);
      QVERIFY2(differing(cellsOf(fromBlocks(method, threshold)), publishedCells(file), letters).empty(),
               file.c_str());
    }
    const Cells corrected = cellsOf(fromBlocks("corblosum", 61));
    const Cells classic = cellsOf(fromBlocks("blosum", 62));
    QCOMPARE(differing(corrected, classic, kResidues).size(), 31);
    QCOMPARE(differing(corrected, classic, kResidues, -1).size(), 17);
    QCOMPARE(differing(corrected, cellsOf(fromBlocks("rblosum", 64)), kResidues),
             (Words{"DR", "HC", "FH", "WH", "WP", "YQ", "VR"}));
  }

  void blocks5GivesThePublishedTotals() {
    REQUIRE_DATA(kBlocks5);
    struct Row {
      const char* method;
      int threshold, blocks;
      double pairs, entropy, expected;
      int scale;
    };
    for (const Row& row : {Row{"blosum", 30, 261, 70394.767, 0.1424, -0.1074, 5},
                           {"blosum", 50, 1161, 557053.176, 0.4808, -0.3573, 3},
                           {"blosum", 62, 1572, 1245852.583, 0.6979, -0.5209, 2},
                           {"blosum", 100, 2089, 11066715.200, 1.4516, -1.0948, 2},
                           {"blosum", -1, 2106, 15255643.000, 1.5172, -1.1484, 2},
                           {"rblosum", 52, 1209, 216975.475, 0.4918, -0.3654, 3},
                           {"rblosum", 64, 1643, 664541.959, 0.7003, -0.5169, 2},
                           {"corblosum", 49, 1229, 217383.995, 0.4849, -0.3583, 3},
                           {"corblosum", 61, 1680, 667520.001, 0.6939, -0.5128, 2}}) {
      std::vector<nlohmann::json> results;
      if (row.threshold < 0) {
        results.push_back(derive(dataPath(kBlocks5), row.method, {"--no-clustering"}));
        QCOMPARE(results[0]["clusters"].get<int>(), 27102);
      } else {
        results.push_back(fromBlocks(row.method, row.threshold));
        const auto series =
            runCli({"series", dataPath(kBlocks5), "--method", row.method, "--json"}).json()["series"];
        results.push_back(series.at(row.threshold - series[0]["threshold"].get<int>()));
      }
      for (const nlohmann::json& result : results) {
        QCOMPARE(result["blocks_with_pairs"].get<int>(), row.blocks);
        COMPARE_NEAR(result["pairs"].get<double>(), row.pairs, 5e-4);
        COMPARE_NEAR(result["entropy"].get<double>(), row.entropy, 5e-5);
        COMPARE_NEAR(result["expected"].get<double>(), row.expected, 5e-5);
        QCOMPARE(result["scale"].get<int>(), row.scale);
      }
    }
  }

  void blocks5GivesTheFrequenciesOfThe1992Program() {
    REQUIRE_DATA(kBlocks5);
    for (const std::string format : {"qij", "sij"}) {
      const Words ours = numbersIn(runCli({"derive", dataPath(kBlocks5), "--method", "blosum", "--threshold",
                                           "62", "--format", format})
                                       .out);
      const Words theirs = numbersIn(readFile(dataPath("blocks/blosum62." + format)));
      QCOMPARE(ours.size(), 210);
      for (size_t cell = 0; cell < ours.size(); ++cell)
        COMPARE_NEAR(std::stod(ours[cell]), std::stod(theirs.at(cell)), 5.001e-5);
    }
  }

  void matchingFindsTheThresholdsOfHess() {
    REQUIRE_DATA(kBlocks5);
    for (const auto& [method, other, threshold] : {std::tuple{"rblosum", "BLOSUM62", 64},
                                                   {"corblosum", "BLOSUM62", 61},
                                                   {"rblosum", "blosum50", 52},
                                                   {"corblosum", "blosum50", 49}}) {
      const nlohmann::json matched = derive(dataPath(kBlocks5), method, {"--match", other});
      QCOMPARE(matched["threshold"].get<int>(), threshold);
      QVERIFY(matched["scores"] == fromBlocks(method, threshold)["scores"]);
    }
  }

  void aHandfulOfPairsIsNoMatch() {
    REQUIRE_DATA(kBlocks5);
    // At 11% CorBLOSUM has 140 pairs, whose entropy is high by chance.
    const Scratch scratch;
    const Path sparse = scratch.path("sparse.mat");
    runCli({"derive", dataPath(kBlocks5), "--method", "corblosum", "--threshold", "11", "-o", sparse});
    COMPARE_NEAR(derive(dataPath(kBlocks5), "corblosum", {"--match", sparse})["threshold"].get<int>(), 57, 2);
  }

  void bareScoresAreMatchedByTheSameEstimate() {
    const Scratch scratch;
    const std::string text =
        runCli({"derive", kExampleAlignments, "--method", "pfasum", "--threshold", "70"}).out;
    const Path bare = scratch.write("bare.mat", text.substr(text.find('\n', text.rfind('#')) + 1));
    const Cells matched = cellsOf(derive(kExampleAlignments, "pfasum", {"--match", bare}));
    QCOMPARE(
        differing(matched, cellsOf(derive(kExampleAlignments, "pfasum", {"--threshold", "70"})), kResidues),
        Words());
  }

  void aSampleOfPfamResemblesThePublishedPfasum() {
    REQUIRE_DATA(kPfamSample);
    // These entropies count the insert columns of one family too.
    const Scratch scratch;
    const Path sample = scratch.write("sample.sto", upperCased(readFile(dataPath(kPfamSample))));
    for (const auto& [threshold, entropy] : {std::pair{"31", 0.28584}, {"43", 0.32898}, {"60", 0.42798}}) {
      const nlohmann::json derived = derive(sample, "pfasum", {"--threshold", threshold, "--scale", "1000"});
      COMPARE_NEAR(derived["entropy"].get<double>(), entropy, 5e-6);
      const Cells ours = cellsOf(derived);
      const Cells published = publishedCells(fmt::format("pfasum/PFASUM{}.mat", threshold));
      const double publishedScale = threshold[0] == '3' ? 4 : 3;
      double squares = 0;
      for (const char row : kResidues)
        for (const char column : kResidues)
          if (row <= column)
            squares +=
                std::pow(ours.at({row, column}) / 1000 - published.at({row, column}) / publishedScale, 2);
      COMPARE_NEAR(std::sqrt(squares / 210), 0.175, 0.01);
    }
  }

  void theWrittenMatrixReadsBackAndNamesItsGaps() {
    const Scratch scratch;
    const Path block = scratch.write("tiny.fa", ">1\nWAAAA\n>2\nWWSSA\n>3\nWAAAS\n>4\nWSSAS\n");
    const Outcome outcome = runCli(
        {"derive", block, "--method", "CorBLOSUM", "--threshold", "62", "-o", scratch.path("out.mat")});
    VERIFY_CONTAINS(outcome.err, "never seen, and take BLOSUM62's score (204 of 210)");
    const SubstitutionMatrix matrix = loadMatrix(scratch.path("out.mat"));
    QCOMPARE(matrix.threshold, 62);
    QCOMPARE(matrix.source, "tiny");
    QCOMPARE(matrix.unobserved.size(), 204);
    QCOMPARE(matrix.at(codeOf('W'), codeOf('W')), 4);
  }

  void explainIntervalsAndFamiliesAgreeWithDerive() {
    const auto ask = [](Words words) {
      words.insert(words.end(), {kExampleAlignments, "--method", "pfasum", "--threshold", "60", "--json"});
      return runCli(words).json();
    };
    const nlohmann::json derived = ask({"derive"});
    const nlohmann::json cell = ask({"explain", "--cell", "wy", "--top", "1000"});
    QCOMPARE(cell["score"].get<double>(), cellsOf(derived).at("WY"));
    double count = 0;
    for (const nlohmann::json& family : cell["families"]) count += family["count"].get<double>();
    COMPARE_NEAR(count, cell["count"].get<double>(), 1e-9);

    const nlohmann::json intervals = ask({"intervals"})["intervals"];
    QCOMPARE(intervals.size(), 210);
    QVERIFY(intervals[0]["low"] < intervals[0]["bits"] && intervals[0]["bits"] < intervals[0]["high"]);

    const nlohmann::json first = ask({"families"})["families"][0];
    const nlohmann::json without =
        derive(kExampleAlignments, "pfasum", {"--threshold", "60", "--leave-out", first["family"]});
    COMPARE_NEAR(without["pairs"].get<double>(),
                 derived["pairs"].get<double>() - first["pairs"].get<double>(), 1e-6);
  }

  void intervalsFromFewFamiliesComeWithACaveat() {
    for (const int count : {9, 10}) {
      const Scratch scratch;
      std::string families;
      for (int family = 0; family < count; ++family)
        families += "# STOCKHOLM 1.0\n#=GF ID f" + std::to_string(family) +
                    "\na ARNDCQEGHILKMFPSTWYV\nb RANDCQEGHILKMFPSTWVY\n//\n";
      const Outcome outcome =
          runCli({"intervals", scratch.write("few.sto", families), "--method", "pfasum", "--no-clustering"});
      QCOMPARE(outcome.status, 0);
      QCOMPARE(outcome.err.find("so few families") != std::string::npos, count == 9);
    }
  }

  void refusals() {
    const Scratch scratch;
    const std::string twins = scratch.write("twins.fa", ">a\nWHKLM\n>b\nWHKLM\n");
    for (const auto& [words, status, cause] : std::vector<std::tuple<Words, int, std::string>>{
             {{"derive"}, 2, "exactly one of"},
             {{"derive", "--threshold", "62", "--match", "BLOSUM62"}, 2, "exactly one of"},
             {{"derive", "--threshold", "101"}, 2, "from 0 to 100, not 101"},
             {{"derive", "--threshold", "62", "--scale", "0"}, 2, "scale must be"},
             {{"derive", "--threshold", "62", "--min-width", "0"}, 2, "at least 1"},
             {{"explain", "--no-clustering", "--cell", "WX"}, 2, "two of the residues"},
             {{"derive", "--threshold", "62"}, 1, "one cluster"},
             {{"derive", "--match", "BLOSUM62"}, 1, "No threshold yields a matrix"},
             {{"series"}, 1, "one cluster"},
             {{"intervals", "--no-clustering"}, 1, "at least two families"},
             {{"families", "--no-clustering", "--leave-out", "nobody"}, 1, "no family called nobody"}}) {
      Words command = words;
      command.insert(command.begin() + 1, {twins, "--method", "blosum"});
      const Outcome outcome = runCli(command);
      VERIFY_CONTAINS(outcome.err, cause);
      QCOMPARE(outcome.status, status);
      QVERIFY(outcome.out.empty());
    }
  }

  void aHundredThousandRowsNeedNoTableOfPairs() {
    REQUIRE_PROGRAM("time");
    const Scratch scratch;
    Random random(1);
    const Path file =
        scratch.write("deep.sto", stockholmText(generateFamily("deep", {100'000, 20, false}, random)));
    // One bit for each pair of rows would be 600 MB.
    QVERIFY(measureCli({"derive", file, "--method", "corblosum", "--threshold", "62"}).peakMegabytes < 100);
  }
};

QTEST_GUILESS_MAIN(DeriveTest)
#include "derive_test.moc"
