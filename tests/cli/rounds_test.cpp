#include <QTest>

#include <nlohmann/json.hpp>

#include "core/formats/sequences/fasta_writer.h"
#include "tests/support/data.h"
#include "tests/support/literature_samples.h"
#include "tests/support/programs.h"

using namespace logodds;
using namespace logodds::test;

class RoundsTest : public QObject {
  Q_OBJECT

  Scratch scratch_;

  Outcome search(const std::string& library, const Words& options, const std::string& queries = "query.fa") {
    Words words{"search", queries, library, "--evalue", "0.001"};
    words.insert(words.end(), options.begin(), options.end());
    return runCli(words, scratch_.path());
  }

 private slots:
  void initTestCase() {
    const DriftCase drift = driftCase();
    scratch_.write("query.fa", fastaText({drift.query}));
    scratch_.write("two.fa", fastaText({drift.query, {"../up", "", drift.query.residues}}));
    scratch_.write("drift.fa", fastaText(drift.library.sequences));
    scratch_.write("drift.tsv", drift.texts.table);
    scratch_.write("drift.dat", driftCaseAsSwissProt());
  }

  void droppedHitsAreListedButBringInNoOthers() {
    VERIFY_CONTAINS(search("drift.fa", {"--rounds", "10"}).out, "transporter_");
    const Outcome filtered =
        search("drift.dat", {"--rounds", "10", "--drop", "0.1", "--columns", "sseqid fate"});
    VERIFY_CONTAINS(filtered.out, "bridge\tdropped\n");
    QVERIFY(filtered.out.find("transporter_") == std::string::npos);
    QCOMPARE(search("drift.fa", {"--rounds", "10", "--drop", "0.1", "--columns", "sseqid fate", "--abstracts",
                                 "drift.tsv"})
                 .out,
             filtered.out);
  }

  void oneRoundWithoutCorrectionsIsAPlainSearch() {
    const std::string plain = search("drift.fa", {}).out;
    VERIFY_CONTAINS(plain, "bridge");
    QCOMPARE(search("drift.fa", {"--rounds", "1", "--no-mask", "--composition", "off"}).out, plain);
  }

  void mistakesAreRefusedWithTheirCause() {
    const Outcome noText = search("drift.fa", {"--rounds", "3", "--drop", "0.1"});
    QCOMPARE(noText.status, 1);
    VERIFY_CONTAINS(noText.err, "The library has no text");
    for (const Words& options : {Words{"--drop", "0.1"},
                                 {"--rounds", "0"},
                                 {"--rounds", "3", "--drop", "10"},
                                 {"--rounds", "3", "--inclusion", "0"},
                                 {"--rounds", "3", "--pseudocount", "0"}})
      QCOMPARE(search("drift.dat", options).status, 2);
    scratch_.write("bad.nbib", "PMID- 1\nTI  - Title\n\nPMID- two\n");
    VERIFY_CONTAINS(search("drift.dat", {"--rounds", "3", "--abstracts", "bad.nbib"}).err,
                    "bad.nbib, line 4");
  }

  void profilesGoToAFileOrAFolder() {
    QCOMPARE(search("drift.fa", {"--rounds", "2", "--pssm", "one.pssm"}).status, 0);
    QCOMPARE(search("drift.fa", {"--rounds", "2", "--pssm", "many"}, "two.fa").status, 0);
    VERIFY_CONTAINS(readFile(scratch_.path("one.pssm")), "PSI Gapped");
    QCOMPARE(readFile(scratch_.path("many/2-___up.pssm")), readFile(scratch_.path("one.pssm")));
  }

  void theBenchmarkSeesTheFilterHelp() {
    const nlohmann::json bench = runCli({"literature-bench", "drift.dat", "--json"}, scratch_.path()).json();
    QCOMPARE(bench["queries"].get<int>(), 1);
    QCOMPARE(bench["text_separation"].get<double>(), 1.0);
    QCOMPARE(bench["runs"].size(), 4U);
    QCOMPARE(bench["runs"][2]["drop"].get<double>(), 0.1);
    QCOMPARE(bench["runs"][0]["errors"].get<int>(), 26);
    QCOMPARE(bench["runs"][2]["errors"].get<int>(), 1);
    QVERIFY(bench["runs"][2]["precision"].get<double>() > 0.9 &&
            bench["runs"][2]["recall"].get<double>() > 0.7);
    VERIFY_CONTAINS(runCli({"literature-bench", "drift.dat"}, scratch_.path()).out, "kinase_query");
    QCOMPARE(runCli({"literature-bench", "drift.fa"}, scratch_.path()).status, 1);
    QCOMPARE(runCli({"pubmed-ids", "drift.dat"}, scratch_.path()).out, "1\n2\n3\n4\n");
  }
};

QTEST_GUILESS_MAIN(RoundsTest)
#include "rounds_test.moc"
