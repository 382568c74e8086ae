#include "core/matrix/explanation.h"

#include <QTest>

#include <cmath>
#include <random>

#include "core/io/text.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/comparison.h"
#include "core/matrix/matrix_export.h"
#include "core/matrix/matrix_fitness.h"
#include "core/matrix/matrix_index.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/matrix_map.h"
#include "core/matrix/matrix_tree.h"
#include "core/matrix/residue_likeness.h"
#include "core/report/figures/many_figures.h"
#include "tests/support/data.h"

using namespace logodds;
using namespace logodds::test;

namespace {

SubstitutionMatrix matrixOf(const std::string& name, const std::function<double(Code, Code)>& score) {
  SubstitutionMatrix matrix{.name = name, .letters = std::string(kResidues)};
  for (Code row = 0; row < kResidueCount; ++row)
    for (Code column = 0; column < kResidueCount; ++column) matrix.scores.push_back(score(row, column));
  return matrix;
}

/// BLOSUM62 upside down, in a large unit.
SubstitutionMatrix distances() {
  return matrixOf("far",
                  [blosum = loadMatrix("BLOSUM62")](Code a, Code b) { return 220 - 20 * blosum.at(a, b); });
}

const ScoreExplanation::Fit& fitOf(const ScoreExplanation& found, std::string_view key) {
  return *std::ranges::find(found.fits, key, [](const auto& fit) { return fit.property->key; });
}

std::string sortedGroups(std::vector<std::string> groups) {
  for (std::string& group : groups) std::ranges::sort(group);
  std::ranges::sort(groups);
  return joined(groups, " ");
}

}  // namespace

class ExplanationTest : public QObject {
  Q_OBJECT

 private slots:
  /// The figures are NumPy's corrcoef and lstsq.
  void sharesAgreeWithAnIndependentFit() {
    const ScoreExplanation blosum = explainScores(loadMatrix("BLOSUM62"));
    const std::pair<const char*, double> shares[] = {{"hydrophobicity", 0.2879}, {"volume", 0.1720},
                                                     {"charge", 0.0024},         {"aromaticity", 0.0912},
                                                     {"beta_branching", 0.0033}, {"helix_propensity", 0.0269},
                                                     {"codon_distance", 0.1510}};
    for (const auto& [key, r2] : shares) COMPARE_NEAR(fitOf(blosum, key).r2, r2, 6e-5);
    COMPARE_NEAR(blosum.r2Together, 0.70719736, 1e-8);
    QCOMPARE(blosum.sentence().text(), "BLOSUM62 punishes changes of hydrophobicity above all.");
    const ScoreExplanation pam = explainScores(loadMatrix("PAM250"));
    COMPARE_NEAR(fitOf(pam, "hydrophobicity").r2, 0.1063, 6e-5);
    COMPARE_NEAR(pam.fits[0].r2, 0.2787, 6e-5);
    COMPARE_NEAR(pam.r2Together, 0.62139517, 1e-8);
  }

  void aPlantedPenaltyIsFoundAndNamed() {
    const SubstitutionMatrix blosum = loadMatrix("BLOSUM62");
    for (const ResidueProperty& property : residueProperties()) {
      SubstitutionMatrix strict =
          matrixOf("A", [&](Code a, Code b) { return 5 * blosum.at(a, b) - property.differences[a][b]; });
      strict.scale = 10;
      const std::string sentence = "A punishes " + property.changes.text() + " more than BLOSUM62 does.";
      const ScoreExplanation found = explainScores(strict, &blosum);
      QCOMPARE(found.sentence().text(), sentence);
      QCOMPARE(explainScores(blosum, &strict).sentence().text(), sentence);
      COMPARE_NEAR(found.fits[0].slope, -0.1, 1e-9);
      COMPARE_NEAR(found.r2Together, 1, 1e-9);
      COMPARE_NEAR(found.fits[1].r2Unique, 0, 1e-9);
    }
  }

  void whatHasNoExplanationGetsNone() {
    const SubstitutionMatrix blosum = loadMatrix("BLOSUM62");
    QVERIFY(explainScores(blosum, &blosum).isFlat);
    const ScoreExplanation flat =
        explainScores(matrixOf("I", [](Code a, Code b) { return a == b ? 5 : -1; }));
    QCOMPARE(flat.sentence().text(), "I scores all substitutions alike.");
    QCOMPARE(flat.r2Together, 0.0);
    std::mt19937 random(1);
    const auto noise = matrixOf("N", [&](Code a, Code b) { return a == b ? 9 : -1.0 * (random() % 5); });
    VERIFY_CONTAINS(explainScores(noise).sentence().text(), "No one property");
    VERIFY_CONTAINS(errorOf([] { explainScores(loadMatrix("mat3di")); }), "only for proteins");
  }

  void structuresHaveTheirAtomsAndRings() {
    const int heavyAtoms[] = {6, 12, 9, 9, 7, 10, 10, 5, 11, 9, 9, 10, 9, 12, 8, 7, 8, 15, 13, 8};
    size_t codons = 0;
    for (Code residue = 0; residue < kResidueCount; ++residue) {
      const ResidueStructure structure = structureOf(residue);
      const char letter = kResidues[residue];
      QCOMPARE(structure.atoms.size(), heavyAtoms[residue]);
      QCOMPARE(structure.bonds.size() + 1 - structure.atoms.size(),
               letter == 'W' ? 2 : contains("FHPY", {&letter, 1}));
      codons += codonsOf(residue).size();
    }
    QCOMPARE(codons, 61);
    QCOMPARE(joined(codonsOf(codeOf('I')), " "), "AUU AUC AUA");
  }

  void aJoinIsAsHighAsItsBranchesDifferOnAverage() {
    std::mt19937 random(2);
    std::vector vectors(25, std::vector<double>(6));
    for (std::vector<double>& vector : vectors) std::ranges::generate(vector, [&] { return random() % 100; });
    vectors[7] = vectors[3];
    vectors[9].assign(6, 4);
    const LikenessTree tree(vectors);
    QVERIFY(!tree.correlation(9, 1));
    for (size_t node = 25; node < tree.nodes().size(); ++node) {
      const LikenessTree::Node &join = tree.nodes()[node], &left = tree.nodes()[join.left],
                               &right = tree.nodes()[join.right];
      double sum = 0;
      for (const size_t one : left.leaves)
        for (const size_t other : right.leaves) sum += 1 - tree.correlation(one, other).value_or(0);
      COMPARE_NEAR(join.height, sum / (left.leaves.size() * right.leaves.size()), 1e-9);
    }
    for (size_t groups = 2; groups < 25; ++groups) {
      QCOMPARE(std::ranges::max(tree.cut(groups)) + 1, groups);
      QCOMPARE(tree.groupsAt(tree.heightFor(groups)), groups);
    }
    QCOMPARE(LikenessTree({{1, 2, 3}, {3, 2, 1}, {2, 4, 6}}).newick({"a", "it's (b)", "c_1"}),
             "((a:0.000000,'c_1':0.000000):1.000000,'it''s (b)':1.000000);");
  }

  void theResiduesFallIntoTheKnownGroups() {
    const SubstitutionMatrix blosum50 = loadMatrix("BLOSUM50");
    QCOMPARE(sortedGroups(ResidueTree(blosum50).groups(2)), "ADEGHKNPQRST CFILMVWY");
    QCOMPARE(sortedGroups(ResidueTree(loadMatrix("+2/-3")).groups(2)), "AG CT");
    VERIFY_CONTAINS(errorOf([&] { (void)ResidueTree(blosum50).groups(21); }), "from 2 to 20 letters");
    const std::array<ResidueAxis, 2> axes = residueMap(loadMatrix("BLOSUM62"));
    COMPARE_NEAR(axes[0].share, 0.19641072, 1e-8);  // by NumPy's eigvalsh
    COMPARE_NEAR(axes[1].share, 0.13845713, 1e-8);
    QCOMPARE(axes[0].follows->key, "hydrophobicity");
    QVERIFY(axes[0].places[codeOf('I')] > 0 && axes[0].places[codeOf('D')] < 0);
  }

  void aReducedMatrixIsThatOfTheSummedFrequencies() {
    Progress progress;
    const SubstitutionMatrix counted = importMatrix("q", matrixText(loadMatrix("BLOSUM62"), "qij"), progress);
    const ResidueSquare& target = counted.targetFrequencies.value();
    const std::vector<std::string> groups = ResidueTree(counted).groups(5);
    const auto sumOf = [&](std::string_view rows, std::string_view columns) {
      double sum = 0;
      for (const char row : rows)
        for (const char column : columns) sum += target[codeOf(row)][codeOf(column)];
      return sum;
    };
    const SubstitutionMatrix compact = compactMatrix(reducedMatrix(counted, groups), groups);
    for (size_t row = 0; row < 5; ++row)
      for (size_t column = 0; column < 5; ++column)
        COMPARE_NEAR((*compact.unroundedBits)[row][column],
                     std::log2(sumOf(groups[row], groups[column]) / sumOf(groups[row], kResidues) /
                               sumOf(groups[column], kResidues)),
                     1e-3);
    QVERIFY(residueScores(importMatrix("back", matrixText(compact), progress)) == residueScores(compact));
  }

  void everyReductionCanBeSearchedWithAndLosesEntropy() {
    for (const char* name : {"BLOSUM62", "PAM250", "VTML10", "MIQS", "mat3di", "+2/-3"}) {
      const SubstitutionMatrix matrix = loadMatrix(name);
      const ResidueTree tree(matrix);
      const int size = matrix.alphabet.residueCount();
      QVERIFY2(residueScores(reducedMatrix(matrix, tree.groups(size))) == residueScores(matrix), name);
      double entropy = 0;
      for (int letters = 2; letters <= size; ++letters) {
        const SubstitutionMatrix reduced = reducedMatrix(matrix, tree.groups(letters));
        QCOMPARE(whyUnfit(reduced).text(), "");
        QVERIFY2(asymmetricPairs(reduced).empty() && reduced.entropy > entropy, name);
        entropy = *reduced.entropy;
        for (const std::string& group : tree.groups(letters))
          QVERIFY(residueScores(reduced)[matrix.alphabet.codeOf(group.front())] ==
                  residueScores(reduced)[matrix.alphabet.codeOf(group.back())]);
      }
    }
  }

  void distancesAreMarkedAndBecomeScores() {
    const SubstitutionMatrix far = distances(), blosum = loadMatrix("BLOSUM62");
    QVERIFY(kindOf(far) == MatrixKind::Distances && kindOf(blosum) == MatrixKind::Scores);
    VERIFY_CONTAINS(errorOf([&] { turnedIntoScores(blosum); }), "holds scores already");
    for (const SubstitutionMatrix& table : {far, loadMatrix("RAO"), loadMatrix("RISLER")}) {
      const SubstitutionMatrix scores = turnedIntoScores(table);
      QCOMPARE(whyUnfit(scores).text(), "");
      COMPARE_NEAR(*ungappedLambda(*scores.unroundedBits, kRobinsonBackground, kRobinsonBackground),
                   std::log(2), 1e-3);
    }
    QCOMPARE(explainScores(far).sentence().text(), "far punishes changes of hydrophobicity above all.");

    const MatrixTree found(std::vector{far, loadMatrix("PAM250"), blosum});
    COMPARE_NEAR(*found.tree.correlation(0, 2), 1, 1e-12);
    COMPARE_NEAR(*found.tree.correlation(1, 2), *compareMatrices(loadMatrix("PAM250"), blosum).correlation,
                 1e-12);
    QCOMPARE(found.nearestTo(2), 0);
    QVERIFY(std::ranges::count(correlationHeatmap(found).rows, Phrase("far †")) == 1);
  }

  void theMapHidesSeriesAndComparesShapes() {
    const std::vector given{distances()};
    const MatrixMap map(given, {.hidden = {"PAM"}});
    QCOMPARE(map.places().size(), builtInMatrixNames().size() + 1 - 50);
    QVERIFY(map.neighboursOf(0).front().distance < 0.25);
    const MatrixMap shapes(given, {.byShape = true});
    QCOMPARE(shapes.places()[shapes.neighboursOf(0).front().place].name, "BLOSUM62");
    for (const auto& [place, distance] : shapes.neighboursOf(0))
      if (shapes.places()[place].name == "PAM250")
        COMPARE_NEAR(1 - distance * distance / 2,
                     *compareMatrices(loadMatrix("PAM250"), loadMatrix("BLOSUM62")).correlation, 1e-9);
  }

  void panelsOfAnyPageShareTheScale() {
    const HeatmapData all =
        smallMultiples(std::vector{loadMatrix("BLOSUM62"), loadMatrix("PAM10"), distances()}, kResidues);
    const HeatmapData last = somePanels(all, 2, 2);
    QCOMPARE(last.panels, Phrases{"far †"});
    QCOMPARE(last.lowest, -11.5);  // PAM10's
    QCOMPARE(last.at(3, 4).value, all.at(3, 4, 2).value);
  }

  void allOfAaIndexIsTaken() {
    REQUIRE_DATA("matrices/other/aaindex2");
    std::vector<SubstitutionMatrix> all;
    for (const std::string& name : withAllEntries({dataPath("matrices/other/aaindex2")}))
      all.push_back(loadMatrix(name));
    QCOMPARE(all.size(), 94);
    const auto named = [&](const char* name) {
      return *std::ranges::find(all, name, &SubstitutionMatrix::name);
    };
    for (const char* name : {"GRAR740104", "MIYT790101", "FITW660101"})
      QVERIFY2(kindOf(named(name)) == MatrixKind::Distances, name);
    QVERIFY(kindOf(named("RUSR970101")) != MatrixKind::Distances);
    const std::pair<const char*, const char*> copies[] = {
        {"GONNET", "GONG920101"}, {"BENNER74", "BENS940103"}, {"STR", "OVEJ920101"},
        {"RISLER", "RISJ880101"}, {"JOHNSON", "JOHM930101"},  {"MCLACHLAN", "MCLA710101"},
        {"RAO", "MOHR870101"},    {"FENG", "FEND850101"}};
    for (const auto& [builtIn, accession] : copies)
      QVERIFY2(MatrixTree(std::vector{loadMatrix(builtIn), named(accession)}).tree.correlation(0, 1) > 0.995,
               builtIn);
    for (const SubstitutionMatrix& matrix : all) {
      const double together = explainScores(matrix).r2Together;
      QVERIFY2(together >= 0 && together <= 1, matrix.name.c_str());
      for (const double score : reducedMatrix(matrix, ResidueTree(matrix).groups(4)).scores)
        QVERIFY2(std::isfinite(score), matrix.name.c_str());
    }
    QVERIFY(MatrixMap(all).explained()[1] > 0.05);
    QCOMPARE(indexEntryOf(named("KANM000101")).year, 2000);
  }

  void theLibraryIsSearchedByNameYearAndPurpose() {
    const auto found = [](std::string_view query) {
      std::vector<std::string> names;
      for (const std::string& name : builtInMatrixNames())
        if (indexEntryOf(publicationOf(name)).matches(query)) names.push_back(name);
      return joined(names, " ");
    };
    QCOMPARE(found("optimised Distant"), "OPTIMA5 MIQS");
    QCOMPARE(found("2014"), "MIQS");
    QCOMPARE(found("structure 1990-1999"), "STR JOHNSON");
    QCOMPARE(found("vtml short"), "VTML10 VTML20 VTML40 VTML80");
    QCOMPARE(loadMatrix("Gonnet1992").at(codeOf('W'), codeOf('W')), 14.2);
    for (const std::string& name : builtInMatrixNames()) {
      const IndexEntry entry = indexEntryOf(publicationOf(name));
      QVERIFY2(entry.year && !entry.purpose.empty(), name.c_str());
    }
  }
};

QTEST_GUILESS_MAIN(ExplanationTest)
#include "explanation_test.moc"
