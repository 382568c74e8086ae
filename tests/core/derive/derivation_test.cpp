#include <QTest>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/derive/clusters/spanning_tree.h"
#include "core/derive/counted_matrix.h"
#include "core/derive/counts/pair_counts.h"
#include "core/derive/evidence.h"
#include "tests/support/data.h"
#include "tests/support/derived_matrix.h"
#include "tests/support/generated_families.h"
#include "tests/support/instruction_sets.h"

using namespace logodds;
using namespace logodds::test;

namespace {

using Rows = std::vector<std::string>;

Alignment familyOf(const Rows& rows, const std::string& name = "family", Alphabet alphabet = {}) {
  Alignment family;
  family.alphabet = alphabet;
  family.name = name;
  for (const std::string& row : rows) family.addRow("row" + std::to_string(family.rowCount()), row);
  return family;
}

Rows rowsOf(const Alignment& family) {
  Rows rows;
  for (size_t row = 0; row < family.rowCount(); ++row) rows.emplace_back(family.row(row));
  return rows;
}

std::vector<Tally> tallies(const std::vector<Alignment>& families, Method method,
                           const std::vector<int>& thresholds, int minWidth = 5) {
  Progress progress;
  PairCounter counter(method, thresholds);
  for (const Alignment& family : families)
    for (const Block& block : blocksOf(family, method, minWidth).blocks)
      counter.add(block, clusterTreeOf(block, method, progress), progress);
  return counter.take();
}

int pairOf(const char* letters) {
  return pairIndex(codeOf(letters[0]), codeOf(letters[1]));
}

bool nearlyEqual(const PairValues& actual, const PairValues& expected) {
  for (size_t pair = 0; pair < expected.size(); ++pair)
    if (std::abs(actual[pair] - expected[pair]) > 1e-9 * expected[pair]) return false;
  return actual.size() == expected.size();
}

/// The papers' definitions word for word, on letters and on every pair of rows. Gap-free but for PFASUM.
class PlainDerivation {
 public:
  PlainDerivation(Rows rows, Method method, int threshold, Alphabet alphabet = {})
      : rows_(std::move(rows)), method_(method), alphabet_(alphabet) {
    for (std::string& row : rows_)
      for (char& letter : row) letter = normal(letter);
    std::erase_if(rows_, [](const std::string& row) { return lettersIn(row) == 0; });
    for (size_t row = 0; row < rows_.size(); ++row) {
      cluster_.push_back(row);
      for (size_t other = 0; other < row; ++other)
        if (linked(rows_[row], rows_[other], threshold))
          std::ranges::replace(cluster_, size_t{cluster_[other]}, size_t{cluster_[row]});
    }
  }

  [[nodiscard]] double weight(size_t earlier, size_t later) const {
    if (cluster_[earlier] == cluster_[later]) return 0;
    double weight = 1.0 / std::ranges::count(cluster_, cluster_[later]);
    if (method_ != Method::Blosum) weight /= std::ranges::count(cluster_, cluster_[earlier]);
    return method_ == Method::Pfasum ? weight / rows_.size() : weight;
  }

  [[nodiscard]] PairValues counts() const {
    PairValues counts(alphabet_.residueCount());
    for (size_t later = 0; later < rows_.size(); ++later) {
      for (size_t earlier = 0; earlier < later; ++earlier) {
        const double each = weight(earlier, later);
        for (size_t column = 0; each > 0 && column < rows_[later].size(); ++column) {
          const std::string_view first = meaning(rows_[earlier][column]);
          const std::string_view second = meaning(rows_[later][column]);
          for (const char x : first)
            for (const char y : second)
              counts[pairIndex(alphabet_.codeOf(x), alphabet_.codeOf(y))] +=
                  each / first.size() / second.size();
        }
      }
    }
    return counts;
  }

 private:
  static long lettersIn(const std::string& row) { return row.size() - std::ranges::count(row, '-'); }

  [[nodiscard]] char normal(char letter) const {
    letter = static_cast<char>(std::toupper(letter));
    if (!alphabet_.isProtein())
      return letter == '-' || alphabet_.codeOf(letter) < alphabet_.residueCount() ? letter : '?';
    if (letter == 'U' || letter == 'O') return 'X';
    if (method_ == Method::Pfasum) return letter;
    return letter == 'B' ? 'D' : letter == 'Z' ? 'E' : letter == 'J' ? 'X' : letter;
  }

  [[nodiscard]] std::string_view meaning(const char& letter) const {
    if (letter == '-' || letter == '?') return "";
    if (!alphabet_.isProtein()) return {&letter, 1};
    if (letter == 'X') return method_ == Method::Pfasum ? kResidues : "";
    return letter == 'B' ? "ND" : letter == 'Z' ? "QE" : letter == 'J' ? "IL" : std::string_view(&letter, 1);
  }

  [[nodiscard]] bool linked(const std::string& one, const std::string& other, int threshold) const {
    long same = 0;
    for (size_t column = 0; column < one.size(); ++column)
      same += one[column] == other[column] && one[column] != '-';
    const long length = std::min(lettersIn(one), lettersIn(other));
    if (threshold == kNoClustering) return false;
    if (method_ == Method::Blosum || method_ == Method::Rblosum) return same >= threshold * length / 100;
    return 100 * same >= threshold * length;
  }

  Rows rows_;
  Method method_;
  Alphabet alphabet_;
  std::vector<size_t> cluster_;
};

Rows awkwardRows(const FamilyShape& shape, Random& random) {
  Rows rows = rowsOf(generateFamily("", shape, random));
  for (std::string& row : rows)
    if (random.below(3) == 0) row[random.below(row.size())] = "BZXJUOaw"[random.below(8)];
  rows.push_back(rows[random.below(rows.size())]);
  if (shape.gapped) rows.insert(rows.begin() + 1, std::string(rows[0].size(), '-'));
  return rows;
}

std::vector<Alignment> someFamilies(size_t count, uint64_t seed) {
  Random random(seed);
  std::vector<Alignment> families;
  for (size_t index = 0; index < count; ++index)
    families.push_back(generateFamily("F" + std::to_string(index),
                                      {2 + random.below(40), 20 + random.below(100), true}, random));
  return families;
}

Path writeFamilies(const Scratch& scratch, const std::vector<Alignment>& families) {
  std::string text;
  for (const Alignment& family : families) text += stockholmText(family);
  return scratch.write("families.sto", text);
}

ClusteredDatabase clustered(std::vector<Alignment> families, Method method) {
  Progress progress;
  return {std::make_shared<FamilyDatabase>(FamilyDatabase{"test", std::move(families)}), method, 5, progress};
}

const Rows kWorkedBlock{"WAAAA", "WWSSA", "WAAAS", "WSSAS"};

}  // namespace

class DerivationTest : public QObject {
  Q_OBJECT

 private slots:
  void anyAlphabetIsCountedAsTheDefinitionsSay() {
    Random random(19);
    for (const char* name : {"HP", "dna", "3di", "abcdefghijklmnopqrstuvw", "abcdefghijklmnopqrstuvwx",
                             "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123"}) {
      const Alphabet alphabet = Alphabet::named(name);
      for (const Method method : kMethods) {
        const std::string letters = std::string(alphabet.letters()) + (method == Method::Pfasum ? "-" : "");
        Rows rows(25, std::string(120, letters[0]));
        for (size_t row = 0; row < rows.size(); ++row) {
          rows[row] = rows[random.below(row + 1)];
          for (size_t left = row == 0 ? 500 : random.below(150); left > 0; --left)
            rows[row][random.below(rows[row].size())] = letters[random.below(letters.size())];
        }
        const std::vector<int> thresholds{45, 70, 90, kNoClustering};
        const std::vector<Tally> found = tallies({familyOf(rows, name, alphabet)}, method, thresholds);
        for (size_t at = 0; at < thresholds.size(); ++at) {
          QVERIFY2(
              nearlyEqual(found[at].counts, PlainDerivation(rows, method, thresholds[at], alphabet).counts()),
              name);
          QCOMPARE(found[at].blocks, 1);
        }
      }
    }
  }

  void cleanup() { setThreadCount(0); }

  void theWorkedBlock() {
    struct Case {
      Method method;
      std::array<double, 6> counts;
      double entropy, expected;
      std::array<int, 6> scores;
    };
    const std::array pairs{"AA", "AS", "AW", "SS", "SW", "WW"};
    const double third = 1.0 / 3;
    for (const Case& worked :
         {Case{Method::Blosum,
               {1, 11 * third, 4 * third, third, third, 5 * third},
               0.3348,
               -0.3709,
               {-2, 3, -2, -3, -6, 3}},
          Case{Method::Rblosum,
               {third, 7 * third, 2 * third, third, third, 1},
               0.3472,
               -0.3622,
               {-3, 3, -2, -2, -5, 3}},
          Case{Method::Corblosum, {1.5, 7, 1, 1.5, 1, 3}, 0.3771, -0.4021, {-1, 2, -5, -1, -5, 4}}}) {
      const Tally tally = tallies({familyOf(kWorkedBlock)}, worked.method, {62})[0];
      const SubstitutionMatrix matrix = matrixOf(tally, worked.method, 62, {}, "block");
      for (size_t cell = 0; cell < pairs.size(); ++cell) {
        COMPARE_NEAR(tally.counts[pairOf(pairs[cell])], worked.counts[cell], 1e-12);
        QCOMPARE(matrix.at(codeOf(pairs[cell][0]), codeOf(pairs[cell][1])), worked.scores[cell]);
      }
      COMPARE_NEAR(*matrix.entropy, worked.entropy, 5e-5);
      COMPARE_NEAR(*matrix.expected, worked.expected, 5e-5);
      QCOMPARE(*matrix.scale, 3);
      QCOMPARE(matrix.unobserved.size(), kPairCount - pairs.size());
      // BLOSUM62 has 9 half bits here.
      QCOMPARE(matrix.at(codeOf('C'), codeOf('C')), 14);
    }
  }

  void theWorkedBlockStepByStep() {
    Progress progress;
    const Block block = blocksOf(familyOf(kWorkedBlock), Method::Blosum, 5).blocks.at(0);
    QCOMPARE(identityOf(block, 0, 2).identical, 4);
    QCOMPARE(highestLinkingThreshold(identityOf(block, 2, 3), Method::Blosum), 79);
    QCOMPARE(highestLinkingThreshold(identityOf(block, 2, 3), Method::Corblosum), 60);
    const ClusterTree tree = clusterTreeOf(block, Method::Blosum, progress);
    const Clusters clusters = clustersAt(tree, 62);
    QVERIFY((clusters.members == std::vector<std::vector<uint32_t>>{{0, 2, 3}, {1}}));
    QCOMPARE(pairWeight(clusters, 0, 1, Method::Blosum), 1);
    QCOMPARE(pairWeight(clusters, 1, 2, Method::Blosum), 1.0 / 3);
    QCOMPARE(pairWeight(clusters, 0, 1, Method::Rblosum), 1.0 / 3);
    QCOMPARE(pairWeight(clusters, 0, 2, Method::Rblosum), 0);
    const Tally tally = countPairs(block, tree, Method::Rblosum, 62, progress);
    const CellSteps steps =
        explainCell(tally, matrixOf(tally, Method::Rblosum, 62, {}, ""), codeOf('A'), codeOf('S'));
    COMPARE_NEAR(steps.observed, 7.0 / 15, 1e-12);
    COMPARE_NEAR(steps.expected, 2 * (11.0 / 30) * (10.0 / 30), 1e-12);
    COMPARE_NEAR(steps.scaled, 3 * std::log2(21.0 / 11), 1e-12);
    QCOMPARE(steps.score, 3);
  }

  void theWorkedFamilies() {
    const Tally tally =
        tallies({familyOf({"AASW-", "AAS-w", "SB-WW"}), familyOf({"ASN", "SSD"})}, Method::Pfasum, {60})[0];
    const SubstitutionMatrix matrix = matrixOf(tally, Method::Pfasum, 60, {}, "two");
    for (const auto& [pair, sixths, score] :
         {std::tuple{"AN", 1, 0}, {"AD", 1, 0}, {"AS", 5, 2}, {"ND", 3, 5}, {"SS", 3, 1}, {"WW", 2, 6}}) {
      COMPARE_NEAR(tally.counts[pairOf(pair)], sixths / 6.0, 1e-12);
      QCOMPARE(matrix.at(codeOf(pair[0]), codeOf(pair[1])), score);
    }
    COMPARE_NEAR(tally.pairs(), 2.5, 1e-12);
    COMPARE_NEAR(*matrix.entropy, 1.3345, 5e-5);
    QCOMPARE(matrix.name, "PFASUM60 from two");
  }

  void everyInstructionSetCountsAsThePapersDefineIt() {
    Random random(1);
    const std::vector<int> all = Series::allThresholds();
    for (const Method method : kMethods) {
      for (FamilyShape shape : {FamilyShape{1, 1}, {9, 3}, {20, 37}, {6, 600}, {70, 11}}) {
        shape.gapped = method == Method::Pfasum;
        const Rows rows = awkwardRows(shape, random);
        const std::vector<Tally> series = tallies({familyOf(rows)}, method, all);
        for (const int threshold : {0, random.between(20, 50), random.between(51, 99), 100, kNoClustering}) {
          const PairValues expected = PlainDerivation(rows, method, threshold).counts();
          QVERIFY(nearlyEqual(series[threshold].counts, expected));
          QVERIFY(nearlyEqual(tallies({familyOf(rows)}, method, {threshold})[0].counts, expected));
        }
        forEachInstructionSet([&](const std::string& name) {
          QVERIFY2(tallies({familyOf(rows)}, method, all) == series, name.c_str());
        });
      }
    }
  }

  void everyInstructionSetGrowsAMaximumSpanningTree() {
    Random random(2);
    Progress progress;
    for (const Method method : {Method::Blosum, Method::Corblosum, Method::Pfasum}) {
      const Alignment family = generateFamily("", {600, 60, method == Method::Pfasum}, random);
      const Block block = blocksOf(family, method, 5).blocks.at(0);
      const ClusterTree tree = clusterTreeOf(block, method, progress);
      // Prim's rule: each row joins by its best link to the tree, and no row outside had a better one.
      std::vector<int> best(block.rowCount());
      for (size_t place = 1; place < block.rowCount(); ++place) {
        for (size_t later = place; later < block.rowCount(); ++later) {
          const Identity identity = identityOf(block, tree.order[place - 1], tree.order[later]);
          best[later] = std::max(best[later], highestLinkingThreshold(identity, method));
        }
        QCOMPARE(tree.links[place], best[place]);
        QCOMPARE(*std::max_element(best.begin() + place, best.end()), best[place]);
      }
      forEachInstructionSet([&](const std::string& name) {
        const ClusterTree other = clusterTreeOf(block, method, progress);
        QVERIFY2(other.order == tree.order && other.links == tree.links, name.c_str());
      });
    }
  }

  void joinedTreesHaveTheClustersOfOneSpanningTree() {
    Random random(9);
    Progress progress;
    for (const Method method : {Method::Blosum, Method::Corblosum, Method::Pfasum}) {
      for (const FamilyShape shape : {FamilyShape{400, 512}, {3500, 4}, {2300, 200}}) {
        Rows rows = awkwardRows({shape.rows, shape.length, method == Method::Pfasum}, random);
        for (int copy = 0; copy < 700; ++copy) {
          std::string row = rows[random.below(4)];
          row[random.below(row.size())] = kLetters[random.below(3)];
          const size_t missing = copy % 3 == 0 && method == Method::Pfasum ? random.below(row.size()) : 0;
          rows.push_back(row.replace(0, missing, missing, '-'));
        }
        const Block block = blocksOf(familyOf(rows), method, 1).blocks.at(0);
        std::vector<uint32_t> all(block.rowCount());
        std::iota(all.begin(), all.end(), 0);
        const ClusterTree whole = growSpanningTree(block, all, method == Method::Blosum ? 99 : 0, progress);
        const ClusterTree joined = clusterTreeOf(block, method, progress);
        for (int threshold = 0; threshold <= 100; ++threshold)
          QVERIFY(clustersAt(joined, threshold).clusterOf == clustersAt(whole, threshold).clusterOf);
        forEachInstructionSet([&](const std::string& name) {
          setThreadCount(random.between(1, 5));
          const ClusterTree other = clusterTreeOf(block, method, progress);
          QVERIFY2(other.order == joined.order && other.links == joined.links, name.c_str());
        });
      }
    }
  }

  void aHugeFamilyAmongSmallOnesCountsOnce() {
    Random random(10);
    std::vector<Alignment> families = someFamilies(40, 11);
    families.insert(families.begin() + 20, generateFamily("huge", {58'000, 30}, random));
    QVERIFY(needsAllThreads(families[20]));
    const Scratch scratch;
    Progress progress;
    const Path file = writeFamilies(scratch, families);
    // A series has tens of thousands of clusters, which are weighed in several passes, and 30% has a few.
    const Tally few = tallyFiles({file}, {.method = Method::Blosum}, {30}, progress).front();
    const Series series = clustered(families, Method::Blosum)
                              .series(Method::Blosum, std::vector(families.size(), true), progress);
    QCOMPARE(series.tallyAt(30).clusters, few.clusters);
    for (int pair = 0; pair < kPairCount; ++pair)
      COMPARE_NEAR(series.tallyAt(30).counts[pair], few.counts[pair], 1e-6 * few.counts[pair]);
  }

  void aLinkIsExactOnVeryLongRows() {
    Progress progress;
    const std::string row(1'000'000, 'A');
    for (const int identical : {619'999, 620'000}) {
      const std::string other = row.substr(0, identical) + std::string(row.size() - identical, 'C');
      const Block block = blocksOf(familyOf({row, other}), Method::Corblosum, 5).blocks.at(0);
      QCOMPARE(clusterTreeOf(block, Method::Corblosum, progress).links[1], identical / 10'000);
    }
  }

  void rowOrderMattersOnlyTo1992Blosum() {
    Random random(3);
    for (const Method method : kMethods) {
      const std::vector<Alignment> families = someFamilies(6, 4);
      std::vector<Alignment> shuffled;
      for (const Alignment& family : families) {
        Rows rows = rowsOf(family);
        random.shuffle(rows);
        shuffled.push_back(familyOf(rows));
      }
      const auto before = tallies(families, method, {45, 62, 80, kNoClustering});
      const auto after = tallies(shuffled, method, {45, 62, 80, kNoClustering});
      for (size_t index = 0; index < before.size(); ++index) {
        QCOMPARE(after[index].clusters, before[index].clusters);
        QCOMPARE(nearlyEqual(after[index].counts, before[index].counts),
                 method != Method::Blosum || index == 3);
      }
    }
    const Alignment moved = familyOf({"WAAAA", "WAAAS", "WSSAS", "WWSSA"});
    COMPARE_NEAR(tallies({moved}, Method::Blosum, {62})[0].pairs(), 15, 1e-12);
  }

  void threadCountChangesNoBit() {
    const Scratch scratch;
    const std::vector<Alignment> families = someFamilies(400, 5);
    const Path file = writeFamilies(scratch, families);
    const std::vector<bool> all(families.size(), true);
    for (const Method method : {Method::Blosum, Method::Pfasum}) {
      const auto resultsWith = [&](int threads) {
        setThreadCount(threads);
        Progress progress;
        const ClusteredDatabase database = clustered(families, method);
        return std::tuple(tallyFiles({file}, {.method = method}, {40, 62}, progress),
                          database.series(method, all, progress).tallyAt(62),
                          resampleFamilies(database.familyTallies(method, 62, progress), all, progress)->low);
      };
      const auto alone = resultsWith(1);
      QVERIFY(resultsWith(2) == alone);
      QVERIFY(resultsWith(7) == alone);
      QVERIFY(nearlyEqual(std::get<1>(alone).counts, std::get<0>(alone)[1].counts));
    }
  }

  void gapFreeRunsBecomeBlocks() {
    const Alignment family = familyOf({"ACDEF-HIK-MNPQRS", "ACDEFGHIKLMNPQRB"});
    const FamilyBlocks cut = blocksOf(family, Method::Corblosum, 5);
    QCOMPARE(cut.blocks.size(), 2);
    QCOMPARE(cut.blocks[1].firstColumn, 10);
    QCOMPARE(cut.blocks[1].width, 6);
    const std::vector<Message> notes = cut.intake.notes(Method::Corblosum, 5);
    VERIFY_CONTAINS(notes.at(0).text(), "Columns kept: 11 of 16");
    VERIFY_CONTAINS(notes.at(1).text(), "1 B to D");
    QCOMPARE(blocksOf(family, Method::Corblosum, 3).blocks.size(), 3);
    QCOMPARE(blocksOf(family, Method::Corblosum, 50).blocks.size(), 0);
    QCOMPARE(blocksOf(familyOf({"AC", "AD"}), Method::Corblosum, 5).blocks.size(), 1);
  }

  void dataWithoutAMatrixSayWhy() {
    const auto why = [](const Rows& rows, int threshold) {
      const Tally tally = tallies({familyOf(rows)}, Method::Corblosum, {threshold})[0];
      return errorOf([&] { matrixOf(tally, Method::Corblosum, threshold, {}, ""); });
    };
    VERIFY_CONTAINS(why({"ACDEF", "ACDEW"}, 62), "at 62% identity every alignment is one cluster");
    VERIFY_CONTAINS(why({"AC-EF", "ACDEW"}, 62), "no block is left");
    VERIFY_CONTAINS(why({"AACC", "ACAC"}, 62), "relative entropy is 0");
    VERIFY_CONTAINS(why({"XXXX", "ACAC"}, 62), "no column has standard residues");
    VERIFY_CONTAINS(why({"ACDEF"}, kNoClustering), "only one row");
  }

  void aScaleThatCouldNotBeReadBackIsRefused() {
    Tally tally{.blocks = 1};
    tally.counts[pairOf("AA")] = 1e6;
    tally.counts[pairOf("WW")] = 1;
    QCOMPARE(matrixOf(tally, Method::Blosum, 62, 100, "").at(codeOf('W'), codeOf('W')), 1993);
    VERIFY_CONTAINS(errorOf([&] { matrixOf(tally, Method::Blosum, 62, 1000, ""); }), "pass the limit");
  }

  void tooManyRowsAreRefusedAtOnce() {
    Alignment family;
    for (size_t row = 0; row < kMostFamilyRows; ++row) family.addRow("", "A");
    QCOMPARE(blocksOf(family, Method::Blosum, 5).blocks.size(), 1);
    family.addRow("", "A");
    VERIFY_CONTAINS(errorOf([&] { blocksOf(family, Method::Blosum, 5); }), "1,000,001 rows");
  }

  void aSeriesDoesNotDependOnEarlierOnes() {
    std::vector<Alignment> families = someFamilies(70, 6);
    Random random(3);
    families[2] = generateFamily("F2", {300, 200}, random);  // large enough for its part's sums to be kept
    const ClusteredDatabase used = clustered(families, Method::Rblosum);
    Progress progress;
    for (const std::vector<std::string>& leftOut : {std::vector<std::string>{}, {"F2"}, {"F66", "F7"}, {}}) {
      const std::vector<bool> included = used.database().included(leftOut);
      for (const Method method : {Method::Rblosum, Method::Blosum})
        QVERIFY(used.series(method, included, progress).tallyAt(62) ==
                clustered(families, method).series(method, included, progress).tallyAt(62));
    }
  }

  void leavingAFamilyOutIsLikeNotHavingIt() {
    const Scratch scratch;
    std::vector<Alignment> families = someFamilies(5, 6);
    const Path file = writeFamilies(scratch, families);
    const ClusteredDatabase database = clustered(families, Method::Pfasum);
    const std::vector<bool> included = database.database().included({"F2"});
    families.erase(families.begin() + 2);
    const PairValues expected = tallies(families, Method::Pfasum, {62})[0].counts;

    Progress progress;
    QVERIFY(nearlyEqual(
        tallyFiles({file}, {.method = Method::Pfasum, .leftOut = {"F2"}}, {62}, progress)[0].counts,
        expected));
    QVERIFY(nearlyEqual(database.series(Method::Pfasum, included, progress).tallyAt(62).counts, expected));
    QVERIFY(nearlyEqual(sumOfFamilies(database.familyTallies(Method::Pfasum, 62, progress), included).counts,
                        expected));
    QCOMPARE(database.summary(included).intake.families, 4);
    VERIFY_CONTAINS(errorOf([&] { deriveMatrix({file}, {.leftOut = {"F9"}}, progress); }),
                    "no family called F9");
  }

  void aBadFileOrACancelStopsEveryThread() {
    const Scratch scratch;
    const Path good = writeFamilies(scratch, someFamilies(200, 7));
    const Path bad = scratch.write("bad.sto", "# STOCKHOLM 1.0\na WHKLM\nb WHK\n//\n");
    for (const int threads : {1, 4}) {
      setThreadCount(threads);
      Progress progress;
      VERIFY_CONTAINS(errorOf([&] { deriveMatrix({good, bad}, {}, progress); }), "bad.sto, line");
      progress.cancel();
      QVERIFY_THROWS_EXCEPTION(Cancelled, deriveMatrix({good}, {}, progress));
    }
  }

  void evidenceNamesTheColumnsAndClusters() {
    const ClusteredDatabase database = clustered(
        {familyOf({"-----", "AASW-", "AAS-w", "SB-WW"}), familyOf({"ASN", "SSD"}), familyOf({"WW", "YY"})},
        Method::Pfasum);
    Progress progress;
    const auto parts = contributionsTo(
        codeOf('S'), codeOf('A'), database.familyTallies(Method::Pfasum, 60, progress), {true, true, true});
    QCOMPARE(parts.size(), 2);
    QCOMPARE(parts[0].family, 1);
    COMPARE_NEAR(parts[0].share, 0.6, 1e-12);
    const BlockEvidence evidence =
        evidenceIn(database, 0, Method::Pfasum, 60, codeOf('W'), codeOf('W'), progress).at(0);
    QVERIFY((evidence.clusters == std::vector<std::vector<uint32_t>>{{1, 2}, {3}}));
    QVERIFY((evidence.columns == std::vector<size_t>{3, 4}));
    COMPARE_NEAR(evidence.count, 1.0 / 3, 1e-12);
  }

  void intervalsCoverTheScoresOfMuchMoreData() {
    Progress progress;
    const std::vector<Tally> all =
        clustered(someFamilies(1500, 8), Method::Pfasum).familyTallies(Method::Pfasum, 62, progress);
    const LogOdds truth = logOddsOf(sumOfFamilies(all, std::vector(all.size(), true)).counts);
    int covered = 0;
    const int samples = 5;
    for (int sample = 0; sample < samples; ++sample) {
      std::vector<bool> included(all.size());
      std::fill_n(included.begin() + 100 * sample, 100, true);
      const ScoreIntervals intervals = *resampleFamilies(all, included, progress);
      for (int x = 0; x < kResidueCount; ++x)
        for (int y = 0; y <= x; ++y)
          covered += intervals.low[pairIndex(x, y)] <= truth.bits[x][y] &&
                     truth.bits[x][y] <= intervals.high[pairIndex(x, y)];
    }
    COMPARE_NEAR(covered / double{samples * kPairCount}, 0.95, 0.03);
    std::vector<bool> one(all.size());
    one[0] = true;
    QVERIFY(!resampleFamilies(all, one, progress));
  }

  void sourcesAreNamedWithoutExtensions() {
    QCOMPARE(sourceName({"data/blocks-5.0.dat.gz"}), "blocks-5.0");
    QCOMPARE(sourceName({"data/release-5.0/"}), "release-5.0");
    QCOMPARE(sourceName({"caf\xE9.sto"}), "caf\uFFFD");
    QCOMPARE(sourceName({sourcePath("resources/example/.")}), "example");
    QCOMPARE(sourceName({"a.sto", "b.fa"}), "a and b");
    QCOMPARE(sourceName({"a.sto", "b.fa", "c.fa"}), "a and 2 more");
  }
};

QTEST_GUILESS_MAIN(DerivationTest)
#include "derivation_test.moc"
