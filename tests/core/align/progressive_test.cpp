#include "core/align/multiple/progressive.h"

#include <QtTest>

#include <fmt/format.h>
#include <map>

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "tests/support/data.h"
#include "tests/support/instruction_sets.h"
#include "tests/support/plain_profiles.h"
#include "tests/support/random_sequences.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// The same rows, as the product and as the plain reference hold them.
struct Group {
  ColumnProfile profile;
  WeightedRows plain;
};

std::vector<Code> codesOfLetters(const std::string& letters) {
  std::vector<Code> codes(letters.size());
  std::ranges::transform(letters, codes.begin(), codeOf);
  return codes;
}

/// Not symmetric, so that mixing up the two profiles shows.
MultipleScoring randomScoring(Random& random, double step) {
  MultipleScoring scoring{.gaps = {random.between(0, 14), random.between(0, 3)}};
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      scoring.scores[row][column] = step * (row == column ? random.between(2, 9) : random.between(-4, 2));
  return scoring;
}

/// 2^depth relatives. With `exact`, every weight is a power of two and no score needs rounding.
Group randomGroup(const std::string& ancestor, int depth, bool exact, Random& random) {
  if (depth == 0) {
    std::string letters = mutatedResidues(ancestor, 0.5, random) + (exact ? "ABZ" : "XBZ")[random.below(3)];
    random.below(2) == 0 ? letters.erase(0, random.below(letters.size()))
                         : letters.append(random.below(5), 'A');
    const float weight = exact ? 1 : static_cast<float>(random.uniform());
    return {ColumnProfile::of(codesOfLetters(letters), weight), {{letters}, {weight}}};
  }
  const Group first = randomGroup(ancestor, depth - 1, exact, random);
  const Group second = randomGroup(ancestor, depth - 1, exact, random);
  ScratchMemory scratch;
  Progress progress;
  const MergePath path = bestPath(first.profile, second.profile, randomScoring(random, 1), scratch, progress);
  return {ColumnProfile::merged(first.profile, second.profile, path),
          plainMerge(first.plain, second.plain, path)};
}

Sequences randomFamily(Random& random) {
  const std::string ancestor = randomResidues(random.between(1, 120), random);
  Sequences family(random.between(1, 40));
  for (Sequence& member : family)
    member = {std::string(1, static_cast<char>('a' + random.below(20))),
              random.below(2) == 0 ? "" : "two words",
              "MXJUOBZ"[random.below(7)] + mutatedResidues(ancestor, random.uniform(), random)};
  return family;
}

MultipleScoring identityScoring() {
  MultipleScoring scoring{.gaps = {6, 1}};
  for (int row = 0; row < kResidueCount; ++row)
    for (int column = 0; column < kResidueCount; ++column)
      scoring.scores[row][column] = row == column ? 5 : -2;
  return scoring;
}

}  // namespace

class ProgressiveTest : public QObject {
  Q_OBJECT

  Progress progress_;
  ScratchMemory scratch_;

 private slots:
  void everyInstructionSetFindsThePlainPathWithItsTies() {
    for (int round = 0; round < 150; ++round) {
      Random random(1, round);
      const std::string ancestor = randomResidues(random.between(1, round % 3 == 0 ? 8 : 80), random);
      const Group first = randomGroup(ancestor, random.between(0, 3), true, random);
      const Group second = randomGroup(ancestor, random.between(0, 3), true, random);
      const MultipleScoring scoring = randomScoring(random, 1);
      const MergePath expected = plainBestPath(first.plain, second.plain, scoring);
      forEachInstructionSet([&](const std::string& name) {
        QVERIFY2(bestPath(first.profile, second.profile, scoring, scratch_, progress_) == expected,
                 fmt::format("{}, round {}", name, round).c_str());
      });
    }
  }

  void decimalScoresGiveOneOptimalPathEverywhere() {
    for (int round = 0; round < 30; ++round) {
      Random random(2, round);
      const std::string ancestor = randomResidues(random.between(1, 60), random);
      const Group first = randomGroup(ancestor, random.between(0, 3), false, random);
      const Group second = randomGroup(ancestor, random.between(0, 3), false, random);
      const double step = round % 5 == 0 ? 1111.1 : 0.7371;
      const MultipleScoring scoring = randomScoring(random, step);
      const MergePath path = bestPath(first.profile, second.profile, scoring, scratch_, progress_);
      const auto scoreOf = [&](const MergePath& any) {
        return plainPathScore(first.plain, second.plain, scoring, any);
      };
      COMPARE_NEAR(scoreOf(path), scoreOf(plainBestPath(first.plain, second.plain, scoring)), 1e-3 * step);
      forEachInstructionSet([&](const std::string& name) {
        QVERIFY2(bestPath(first.profile, second.profile, scoring, scratch_, progress_) == path, name.c_str());
      });
    }
  }

  void distancesCountSharedWords() {
    Random random(3);
    std::vector<std::string> classes;
    std::vector<std::vector<Code>> sequences;
    for (int index = 0; index < 70; ++index) {
      std::string letters(random.between(1, 90), 'A');
      for (char& letter : letters) letter = "AAAGLLLD"[random.below(8)];
      sequences.push_back(codesOfLetters(letters));
      std::ranges::replace(letters, 'G', 'A');
      classes.push_back(letters);
    }
    std::vector<std::map<std::string, int>> words(classes.size());
    for (size_t row = 0; row < classes.size(); ++row)
      for (size_t at = 0; at + 6 <= classes[row].size(); ++at) ++words[row][classes[row].substr(at, 6)];
    DistanceTable distances = wordDistances(sequences, progress_);
    for (size_t row = 0; row < classes.size(); ++row)
      for (size_t other = 0; other < row; ++other) {
        int shared = 0;
        for (const auto& [word, count] : words[row])
          if (words[other].contains(word)) shared += std::min(count, words[other][word]);
        const double most =
            std::max(1.0, static_cast<double>(std::min(classes[row].size(), classes[other].size())) - 5);
        COMPARE_NEAR(distances.at(other, row), 3 * (most - shared) / most, 1e-6);
      }
  }

  void theTreeJoinsTheNearestAndSharesBranches() {
    DistanceTable distances(3);
    distances.at(0, 1) = 2;
    distances.at(0, 2) = 1;
    distances.at(1, 2) = 3;
    const GuideTree tree = guideTree(distances, progress_);
    QCOMPARE(std::pair(tree.joins[0].first, tree.joins[0].second), (std::pair<size_t, size_t>(0, 2)));
    // Row 1 still has its old distance of 2, which is less than the 2.05 of the new node.
    QCOMPARE(std::pair(tree.joins[1].first, tree.joins[1].second), (std::pair<size_t, size_t>(1, 3)));
    const double root = (0.1 * 2.5 + 0.9 * 2) / 2;
    COMPARE_NEAR(tree.weights[1], root, 1e-6);
    COMPARE_NEAR(tree.weights[0], 0.5 + (root - 0.5) / 2, 1e-6);
  }

  void removingTheGapsGivesBackTheInput() {
    for (int round = 0; round < 200; ++round) {
      Random random(4, round);
      const Sequences family = randomFamily(random);
      const Alignment alignment = alignSequences(family, randomScoring(random, 0.9), progress_);
      QCOMPARE(alignment.rowCount(), family.size());
      std::vector<bool> used(alignment.width());
      for (size_t row = 0; row < family.size(); ++row) {
        std::string letters(alignment.row(row));
        for (size_t column = 0; column < used.size(); ++column)
          used[column] = used[column] || letters[column] != '-';
        std::erase(letters, '-');
        QCOMPARE(letters, family[row].residues);
        QCOMPARE(std::string(alignment.rowName(row)),
                 family[row].name + (family[row].description.empty() ? "" : " two words"));
      }
      QCOMPARE(std::ranges::count(used, false), 0);
    }
  }

  void oneSequenceAndIdenticalOnesNeedNoGaps() {
    for (const size_t copies : {1, 2, 50}) {
      const Alignment alignment =
          alignSequences(Sequences(copies, {"same", "", "MKVLAAGIW"}), identityScoring(), progress_);
      QCOMPARE(alignment.rowCount(), copies);
      QCOMPARE(std::string(alignment.row(copies - 1)), "MKVLAAGIW");
    }
  }

  void anInsertionBecomesOneGap() {
    const Alignment alignment =
        alignSequences({{"a", "", "ACDEFGHIKLMNPQ"}, {"b", "", "ACDEFGWWWHIKLMNPQ"}, {"c", "", "DEFGHIKLMN"}},
                       identityScoring(), progress_);
    QCOMPARE(std::string(alignment.row(0)), "ACDEFG---HIKLMNPQ");
    QCOMPARE(std::string(alignment.row(2)), "--DEFG---HIKLMN--");
  }

  void threadsChangeNothing() {
    // Wide enough for the threads to share a join, and numerous enough for them to share a step of the tree.
    for (const RandomLibraryShape& shape : {RandomLibraryShape{3, 50}, {3, 6, 400, 1100}, {30, 70, 12, 16}}) {
      const Sequences family = randomLibrary(shape).sequences;
      setThreadCount(1);
      const Alignment alone = alignSequences(family, identityScoring(), progress_);
      setThreadCount(5);
      QVERIFY(alignSequences(family, identityScoring(), progress_) == alone);
    }
    setThreadCount(0);
  }

  void bandsFindThePlainPathWithItsTies() {
    setThreadCount(3);
    for (int round = 0; round < 6; ++round) {
      Random random(4, round);
      const std::string ancestor = randomResidues(random.between(400, 700), random);
      const Group first = randomGroup(ancestor, 2, true, random);
      const Group second = randomGroup(ancestor.substr(random.below(300), 100), 0, true, random);
      const MultipleScoring scoring = randomScoring(random, 1);
      const MergePath expected = plainBestPath(first.plain, second.plain, scoring);
      forEachInstructionSet([&](const std::string& name) {
        QVERIFY2(bestPath(first.profile, second.profile, scoring, scratch_, progress_) == expected,
                 name.c_str());
      });
    }
    setThreadCount(0);
  }

  void tooMuchIsRefused() {
    const auto refusal = [&](const Sequences& sequences) {
      return errorOf([&] { alignSequences(sequences, identityScoring(), progress_); });
    };
    VERIFY_CONTAINS(refusal({}), "no sequences");
    VERIFY_CONTAINS(refusal({{"hollow", "", ""}}), "hollow has no residues");
    VERIFY_CONTAINS(refusal(Sequences(20001, {"a", "", "ACD"})), "20,001 sequences, and at most 20,000");
    VERIFY_CONTAINS(refusal({{"titin", "", std::string(30001, 'A')}}), "titin has 30,001 residues");
    VERIFY_CONTAINS(refusal(Sequences(10001, {"a", "", std::string(1000, 'A')})), "residues in all");
  }

  void cancellingStopsIt() {
    Progress cancelled;
    cancelled.cancel();
    QVERIFY_THROWS_EXCEPTION(Cancelled,
                             alignSequences(Sequences(3, {"a", "", "ACD"}), identityScoring(), cancelled));
  }
};

QTEST_GUILESS_MAIN(ProgressiveTest)
#include "progressive_test.moc"
