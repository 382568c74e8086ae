// Tuning BLOSUM62 on every second fold of ASTRAL40, judged on the others.
#include <map>

#include "core/evaluate/library_split.h"
#include "core/evaluate/sensitivity.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/matrix/score_table.h"
#include "core/search/all_against_all.h"
#include "core/tune/tuning.h"
#include "tests/support/data.h"
#include "tests/support/measure.h"

using namespace logodds;
using namespace logodds::test;

namespace {

/// In the order of SCOP: a.1, a.2 and so on.
std::array<Library, 2> alternateFolds(const Library& library) {
  const Labels& labels = library.labels;
  const auto keyOf = [](const std::string& fold) { return std::pair(fold[0], std::stoi(fold.substr(2))); };
  std::map<std::pair<char, int>, size_t> halves;
  for (const std::string& fold : labels.foldNames) halves[keyOf(fold)];
  for (size_t place = 0; auto& entry : halves) entry.second = place++ % 2;
  std::array<std::vector<size_t>, 2> places;
  for (size_t place = 0; place < library.sequences.size(); ++place)
    places[halves[keyOf(labels.foldNames[labels.foldOf[labels.superfamilyOf[place]]])]].push_back(place);
  return {subsetOf(library, places[0]), subsetOf(library, places[1])};
}

}  // namespace

int main() {
  if (!hasDataFor("tuning", kAstral40)) return 0;
  Progress progress;
  const std::array<Library, 2> halves = alternateFolds(readLibrary(dataPath(kAstral40), {}, progress));
  const SubstitutionMatrix start = loadMatrix("BLOSUM62");
  const Scoring usual{scoreTable(start), {11, 1}};
  Tuning tuning;
  const double tuningSeconds =
      secondsOf([&] { tuning = tuneMatrix(halves[0], start, usual.gaps, {}, {}, progress); });
  reportCost("tune BLOSUM62, half of ASTRAL40", tuningSeconds, "one coverage",
             secondsOf([&] { searchAllAgainstAll(halves[0], usual, {}, progress); }),
             "<= 60x, aiming for 20x");

  const auto onOtherHalf = [&](const Scoring& scoring) {
    std::vector<Hit> hits;
    const double seconds = secondsOf([&] { hits = searchAllAgainstAll(halves[1], scoring, {}, progress); });
    return std::pair(sensitivityOf(hits, halves[1].labels).mean(), seconds);
  };
  const auto [before, usualSeconds] = onOtherHalf(usual);
  const auto [after, tunedSeconds] = onOtherHalf({scoreTable(tuning.matrix), *tuning.matrix.statedGaps});
  reportFigure("its gain in sensitivity on the other half", 100 * (after - before), "points", ">= 2");
  reportCost("coverage with the tuned matrix", tunedSeconds, "with BLOSUM62", usualSeconds, "<= 1.3x");
  return 0;
}
