#include <QTest>

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/csv.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::vector<Words> tableOf(const std::string& text) {
  std::vector<Words> rows;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) rows.push_back(splitCells(line, ' '));
  return rows;
}

}  // namespace

class SearchCommandsTest : public QObject {
  Q_OBJECT

  Scratch folder_;

  Outcome cli(const Words& arguments) const { return runCli(arguments, folder_.path()); }

 private slots:
  void initTestCase() {
    folder_.write("library.fa", fastaText(randomLibrary({.superfamilies = 20}).sequences));
    folder_.write("a.fa", ">a\nHEAGAWGHEE\n");
    folder_.write("b.fa", ">b\nPAWHEAE\n");
  }

  void scoresAndEvaluesEqualSsearchs_data() {
    QTest::addColumn<QString>("matrix");
    QTest::addColumn<int>("open");
    QTest::newRow("BLOSUM62") << "classic/BLOSUM62" << 11;
    QTest::newRow("PFASUM43") << "pfasum/PFASUM43.mat" << 13;
    QTest::newRow("VTML200") << "fasta36/VTML_200.mat" << 14;
  }

  void scoresAndEvaluesEqualSsearchs() {
    REQUIRE_DATA(kAstral40);
    REQUIRE_PROGRAM("ssearch36");
    QFETCH(QString, matrix);
    QFETCH(int, open);
    Progress progress;
    const Sequences library = readSequences(dataPath(kAstral40), progress);
    Sequences queries;
    for (size_t index = 17; index < library.size(); index += 1400) queries.push_back(library[index]);
    folder_.write("queries.fa", fastaText(queries));
    folder_.write("library", fastaText(library));
    folder_.write("matrix", matrixText(loadMatrix(dataPath("matrices") / matrix.toStdString())));
    const Outcome theirs =
        run({"ssearch36", "-q", "-p", "-T", "1", "-s", "matrix", "-f", fmt::format("-{}", open), "-g", "-1",
             "-E", "10 -1", "-m", "8", "-R", "raw", "queries.fa", "library"},
            folder_.path());
    const auto ours = [&](const std::string& statistics) {
      std::map<std::string, std::pair<int, double>> found;
      for (const Words& row : tableOf(cli({"search", "queries.fa", dataPath(kAstral40), "--matrix", "matrix",
                                           "--gap", fmt::format("{}/1", open), "--evalue", "1e9", "--columns",
                                           "qseqid sseqid score evalue", "--statistics", statistics})
                                          .out))
        found[row[0] + row[1]] = {std::stoi(row[2]), std::stod(row[3])};
      return found;
    };
    auto found = ours("ssearch"), checked = ours("checked");

    size_t scores = 0;
    std::string query;
    for (const Words& row : tableOf(readFile(folder_.path("raw")))) {
      if (row.size() > 2 && row[0].starts_with(">>>")) query = row[2];
      if (row.size() < 6 || !(row[0].starts_with('d') || row[0].starts_with('g'))) continue;
      QCOMPARE(found[query + row[0]].first, std::stoi(row[5]));
      QCOMPARE(checked[query + row[0]].first, std::stoi(row[5]));
      ++scores;
    }
    QCOMPARE(scores, queries.size() * library.size());

    size_t evalues = 0;
    for (const Words& row : tableOf(theirs.out)) {
      if (std::strtod(row[10].c_str(), nullptr) < 1e-6) continue;
      COMPARE_NEAR(std::log10(found[row[0] + row[1]].second), std::log10(std::stod(row[10])), 0.03);
      ++evalues;
    }
    QVERIFY(evalues > 50);
  }

  void theDefaultColumnsAreBlasts() {
    folder_.write("q.fa", ">q\nGGMKWCHFYPWRDECHMNWYAKKF\n");
    folder_.write("s.fa", ">s\nMKWCHFYPWRAADECHMQWY\n");
    const Words row = tableOf(cli({"search", "q.fa", "s.fa"}).out).at(0);
    QCOMPARE(Words(row.begin(), row.end() - 2),
             (Words{"q", "s", "85.000", "20", "1", "1", "3", "20", "1", "20"}));
  }

  // Durbin et al. (1998), figures 2.5 and 2.6.
  void alignGivesTheTextbookResults() {
    const Words local{"align", "a.fa", "b.fa", "--matrix", "blosum50", "--gap", "0/8", "--json"};
    const nlohmann::json result = cli(local).json();
    QCOMPARE(result["score"], 28);
    QCOMPARE(result["b"]["row"], "AW-HE");
    QCOMPARE(result["a"]["start"], 5);
    VERIFY_CONTAINS(cli({"align", "a.fa", "b.fa", "--matrix", "BLOSUM50", "--gap", "0/8", "--global"}).out,
                    "Score 1;");
  }

  void ourOwnHitsGiveTheSameCoverage() {
    QCOMPARE(cli({"search", "library.fa", "library.fa", "-o", "hits.tsv"}).status, 0);
    const nlohmann::json searched = cli({"coverage", "library.fa", "--json", "--curve"}).json();
    QCOMPARE(cli({"coverage", "library.fa", "--hits", "hits.tsv", "--json"}).json()["quadratic"],
             searched["quadratic"]);
    QVERIFY(searched["quadratic"] > 0.3 && searched["quadratic"] < 1);
    QCOMPARE(searched["curve"].back()["errors"], 1200);
  }

  void errorsAreListedAndMayBeExcused() {
    const Words words{"coverage", "library.fa", "--json", "--epq", "0.1", "--errors", "errors.tsv"};
    const nlohmann::json result = cli(words).json();
    QVERIFY(result["sensitivity_low"] < result["sensitivity"] &&
            result["sensitivity"] < result["sensitivity_high"]);
    const auto rows = [&] {
      return QString::fromStdString(readFile(folder_.path("errors.tsv"))).trimmed().split('\n');
    };
    QCOMPARE(rows().size() - 1, result["errors"].get<int>());
    const QStringList first = rows()[1].split('\t');
    QVERIFY(first[3].startsWith(first[5] + '.') && first[4].startsWith(first[6] + '.'));
    const QString pair = '\t' + first[3] + '\t' + first[4] + '\t';
    QCOMPARE(rows().filter(pair).size() + rows().filter('\t' + first[4] + '\t' + first[3] + '\t').size(),
             first[7].toInt());

    Words marked = words;
    marked.insert(marked.end(), {"--related", (first[4] + ',' + first[3]).toStdString()});
    QVERIFY(cli(marked).json()["quadratic"] >= result["quadratic"]);
    QVERIFY(rows().filter(pair).isEmpty());
  }

  void refusalsNameTheCause() {
    const std::vector<std::tuple<Words, int, std::string>> cases{
        {{"search", "a.fa", "b.fa", "--gap", "-11/-1"}, 2, "such as 11/1"},
        {{"search", "a.fa", "b.fa", "--columns", "qseqid bogus"}, 2, "no column \"bogus\""},
        {{"search", "a.fa", "b.fa", "--columns", "fate"}, 2, "needs --rounds"},
        {{"search", "a.fa", "b.fa", "--gap", "2/1"}, 1, "not local"},
        {{"search", "a.fa", "b.fa", "--gap", "2/1", "--rounds", "2"}, 1, "such as 11/1"},
        {{"search", "a.fa", "b.fa", "--gap", "2/1", "--statistics", "ssearch"}, 0, "not local"},
        {{"coverage", "library.fa", "--gap", "2/1"}, 1, "not local"},
        {{"search", "a.fa", "missing.fa"}, 1, "missing.fa"},
        {{"search", "a.fa"}, 2, "LIBRARY"},
        {{"coverage", "library.fa", "--related", "a.1.1"}, 2, "and a comma"},
        {{"coverage", "library.fa", "--related", "x,y"}, 2, "no superfamily"},
        {{"coverage", "library.fa", "--errors", "library.fa"}, 2, "input"},
        {{"coverage", "a.fa"}, 1, "no sequence has a label"},
        {{"coverage", "library.fa", "--hits", "x", "--gap", "11/1"}, 2, "takes the place of a search"},
        {{"align", "a.fa", "b.fa", "-o", "/dev/full"}, 1, "cannot be written"}};
    for (const auto& [arguments, status, cause] : cases) {
      const Outcome outcome = cli(arguments);
      VERIFY_CONTAINS(outcome.err, cause);
      QCOMPARE(outcome.status, status);
    }
  }

  void aFailedCommandLeavesItsOutputFileAlone() {
    folder_.write("kept.tsv", "earlier results");
    QCOMPARE(cli({"search", "a.fa", "missing.fa", "-o", "kept.tsv"}).status, 1);
    QCOMPARE(readFile(folder_.path("kept.tsv")), "earlier results");
  }
};

QTEST_GUILESS_MAIN(SearchCommandsTest)
#include "search_commands_test.moc"
