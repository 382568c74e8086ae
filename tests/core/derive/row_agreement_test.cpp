#include "core/derive/row_agreement.h"

#include <QTest>

#include "core/derive/family_database.h"
#include "core/formats/alignments/alignment_reader.h"
#include "tests/support/data.h"
#include "tests/support/derived_matrix.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

using Rows = std::vector<std::string>;

Rows rowsOf(size_t count, const std::function<std::string()>& make) {
  Rows rows(count);
  std::ranges::generate(rows, make);
  const size_t width = std::ranges::max(rows, {}, &std::string::size).size();
  for (std::string& row : rows) row.resize(width, '-');
  return rows;
}

std::string fastaOf(const Rows& rows) {
  std::string text;
  for (const std::string& row : rows) text += ">" + std::to_string(text.size()) + "\n" + row + "\n";
  return text;
}

std::string refusalOf(const Alignment& family) {
  return errorOf([&] { rowAgreementOf(family).requireAligned(family.name); });
}

std::string refusalOf(const Rows& rows) {
  Alignment family;
  for (const std::string& row : rows) family.addRow("row", row);
  return refusalOf(family);
}

std::string substituted(std::string residues, double chance, Random& random) {
  for (char& residue : residues)
    if (random.uniform() < chance) residue = randomResidues(1, random)[0];
  return residues;
}

}  // namespace

class RowAgreementTest : public QObject {
  Q_OBJECT

 private slots:
  void unrelatedRowsAreRefused() {
    Random random(1);
    for (const auto& [count, length] : {std::pair(200, 100), {10, 100}, {3, 2000}, {5000, 30}})
      VERIFY_CONTAINS(refusalOf(rowsOf(count, [&, size = length] { return randomResidues(size, random); })),
                      "look unaligned");
    VERIFY_CONTAINS(refusalOf(rowsOf(30, [&] { return randomResidues(random.between(40, 300), random); })),
                    "look unaligned");
    Rows twice = rowsOf(100, [&] { return randomResidues(100, random); });
    for (size_t row = 0; row < twice.size(); row += 2) twice[row + 1] = twice[row];
    VERIFY_CONTAINS(refusalOf(twice), "look unaligned");
  }

  void paddedRelativesAreRefused() {
    Random random(2);
    const std::string ancestor = randomResidues(200, random);
    for (const double chance : {0.1, 0.3})
      VERIFY_CONTAINS(refusalOf(rowsOf(20, [&] { return mutatedResidues(ancestor, chance, random); })),
                      "look unaligned");
  }

  void distantAndSmallAlignmentsPass() {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
      const std::string ancestor = randomResidues(random.between(5, 300), random);
      QCOMPARE(refusalOf(rowsOf(random.between(1, 40), [&] { return substituted(ancestor, 0.65, random); })),
               "");
    }
    QCOMPARE(refusalOf(rowsOf(50, [&] { return substituted(std::string(200, 'Q'), 0.3, random); })), "");
  }

  void inThreeLettersLittleAgreementIsEnough() {
    Random random(6);
    const auto refusalAt = [&](double kept) {
      Alignment family;
      family.alphabet = Alphabet::named("HEC");
      std::string ancestor(400, ' ');
      for (char& letter : ancestor) letter = "HEC"[random.below(3)];
      for (int row = 0; row < 12; ++row) {
        std::string letters = ancestor;
        for (char& letter : letters)
          if (random.uniform() >= kept) letter = "HEC"[random.below(3)];
        family.addRow("row", letters);
      }
      return refusalOf(family);
    };
    QCOMPARE(refusalAt(0.2), "");
    VERIFY_CONTAINS(refusalAt(0), "look unaligned");
  }

  void noRealAlignmentIsRefused() {
    REQUIRE_DATA("msa");
    Progress progress;
    size_t count = 0;
    std::string refusals;
    for (const char* data :
         {kBlocks5, "pfam", "msa/bali3/ref", "msa/balifam100/ref", "msa/ox/ref", "msa/sabre/ref"})
      forEachAlignedFamily(
          {dataPath(data)},
          [&](const Alignment& family) {
            ++count;
            refusals += refusalOf(family);
          },
          progress);
    QCOMPARE(refusals, "");
    QVERIFY(count > 3400);
  }

  void everyWayToDeriveRefuses() {
    Random random(4);
    const Scratch scratch;
    const auto unrelated = [&] { return randomResidues(80, random); };
    const std::string ancestor = unrelated();
    const std::vector<Path> files{
        scratch.write("good.fa", fastaOf(rowsOf(20, [&] { return substituted(ancestor, 0.4, random); }))),
        scratch.write("bad.fa", fastaOf(rowsOf(20, unrelated)))};
    Progress progress;
    VERIFY_CONTAINS(errorOf([&] { deriveMatrix(files, {}, progress); }), "The rows of bad look unaligned");
    QVERIFY(deriveMatrix(files, {.leftOut = {"bad"}}, progress).entropy > 0.3);
    const ClusteredDatabase clustered(std::make_shared<FamilyDatabase>(loadFamilies(files, progress)),
                                      Method::Pfasum, 1, progress);
    VERIFY_CONTAINS(errorOf([&] { clustered.requireAligned({true, true}); }), "The rows of bad");
    clustered.requireAligned({true, false});

    // Each too small to tell.
    for (int pair = 0; pair < 40; ++pair)
      scratch.write("pairs/" + std::to_string(pair) + ".fa",
                    fastaOf(rowsOf(2, [&] { return randomResidues(25, random); })));
    VERIFY_CONTAINS(errorOf([&] { deriveMatrix({scratch.path("pairs")}, {}, progress); }), "look unaligned");
  }
};

QTEST_GUILESS_MAIN(RowAgreementTest)
#include "row_agreement_test.moc"
