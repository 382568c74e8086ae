#include "core/report/figures/series_figures.h"

#include <algorithm>
#include <cmath>

#include "core/derive/models/model_matrix.h"
#include "core/derive/series.h"
#include "core/matrix/built_in_matrices.h"
#include "core/matrix/log_odds.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/matrix_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/report/heatmap.h"
#include "core/study/document/study.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

Message thresholdAxis() {
  return Message::tr("Clustering threshold (% identity)");
}

Message distanceAxis() {
  return Message::tr("Distance (PAM)");
}

SeriesSource alongThresholds(const Counted& recipe) {
  const Message title = Message::tr("%1 from %2").with(rulesOf(recipe.options.method).name, recipe.name);
  return {title, [=](Progress& progress) {
            const Series counted = deriveSeries(pathsOf(recipe), recipe.options, progress);
            ScoreSeries series{title, thresholdAxis()};
            for (int threshold = 10; threshold <= 100; ++threshold) {
              if (!counted.entropyAt(threshold) || counted.isTooSparse(threshold)) continue;
              const SubstitutionMatrix matrix = counted.matrixAt(threshold, {}, recipe.options.pseudocounts);
              ResidueSquare bits = matrix.unroundedBits.value();
              for (const auto& [first, second] : matrix.unobserved)
                bits[first][second] = bits[second][first] = NAN;
              series.members.push_back({1.0 * threshold, {}, bits});
            }
            return series;
          }};
}

SeriesSource alongDistances(const std::string& name,
                            const std::function<SubstitutionModel(Progress&)>& model) {
  const Message title = Message::tr("The model %1").with(name);
  return {title, [=](Progress& progress) {
            const MarkovProcess process(model(progress));
            ScoreSeries series{title, distanceAxis()};
            for (int pam = 10; pam <= 500; pam += 10)
              series.members.push_back({1.0 * pam, {}, logOddsOf(process.pairsAt(pam / 100.0)).bits});
            return series;
          }};
}

SeriesSource alongFamily(const std::string& family, const Names& names) {
  const Message title = Message::tr("The %1 family").with(family);
  return {title, [=](Progress& progress) {
            ScoreSeries series{title, publicationOf(names[0]).threshold ? thresholdAxis() : distanceAxis()};
            for (const std::string& name : names) {
              progress.check();
              series.members.push_back(
                  {1.0 * numberInSeries(name).value(), name, scoresInBits(loadMatrix(name))});
            }
            return series;
          }};
}

/// Without those from other data or in another unit, whose names go on after the number.
Names membersOfFamily(const std::string& family, Names names) {
  std::erase_if(names, [&](const std::string& name) {
    const std::optional<int> number = numberInSeries(name);
    return !number || name != family + std::to_string(*number);
  });
  return names;
}

}  // namespace

std::vector<SeriesSource> seriesFor(const Study& study, const StudyMatrix& matrix) {
  std::vector<SeriesSource> sources;
  const auto add = [&](SeriesSource source, bool isOwn = false) {
    if (std::ranges::count(sources, source.title, &SeriesSource::title) == 0)
      sources.insert(isOwn ? sources.begin() : sources.end(), std::move(source));
  };
  const auto addRecipeOf = [&](const StudyMatrix& made) {
    if (!made.alphabet.goesWith(matrix.alphabet)) return;
    if (made.counted()) add(alongThresholds(*made.counted()));
    if (const auto* recipe = std::get_if<FromModel>(&made.recipe))
      add(alongDistances(recipe->model.name, [model = recipe->model](Progress&) { return model; }));
  };
  addRecipeOf(matrix);
  if (matrix.alphabet.isProtein()) {
    Names known = downloadedMatrixNames();
    known.insert(known.end(), builtInMatrixNames().begin(), builtInMatrixNames().end());
    for (const std::string family : {"BLOSUM", "PFASUM", "PAM", "VTML", "MD"})
      if (const Names members = membersOfFamily(family, known); members.size() > 1)
        add(alongFamily(family, members), matrix.isImported() && matrix.method == family);
    for (const std::string& name : builtInModelNames())
      add(alongDistances(name, [name](Progress& progress) { return loadModel(name, progress); }));
  }
  std::ranges::for_each(study.matrices, addRecipeOf);
  return sources;
}

Message ScoreSeries::course(Alphabet alphabet, Code row, Code column) const {
  std::vector<const Member*> known;
  for (const Member& member : members)
    if (std::isfinite(member.bits[row][column])) known.push_back(&member);
  const std::string pair = pairLabel(alphabet, row, column);
  if (known.empty()) return Message::tr("%1: %2 was never observed.").with(title, pair);
  const auto scoreOf = [&](const Member* member) { return numberMessage(member->bits[row][column], 2); };
  const auto nameOf = [&](const Member* member) {
    if (!member->name.empty()) return Message::literal(member->name);
    return (axis == Phrase(thresholdAxis()) ? Message::tr("%1%") : Message::tr("%1 PAM")).with(member->place);
  };
  return Message::tr("%1: %2 goes from %3 bits at %4 to %5 bits at %6.")
      .with(title, pair, scoreOf(known.front()), nameOf(known.front()), scoreOf(known.back()),
            nameOf(known.back()));
}

ChartData cellAlong(const ScoreSeries& series, Code row, Code column,
                    const std::vector<SubstitutionMatrix>& marked) {
  const std::string pair = pairLabel(marked.front().alphabet, row, column);
  ChartData chart{.title = Message::tr("%1: %2").with(series.title, pair),
                  .x = {.title = series.axis},
                  .y = {.title = Message::tr("Score (%1)").with(unitLabel(1))},
                  .series = {{.name = pair, .kind = ChartSeries::Kind::LineAndPoints}},
                  .hasLegend = false};
  for (const ScoreSeries::Member& member : series.members) {
    chart.series[0].x.push_back(member.place);
    chart.series[0].y.push_back(member.bits[row][column]);
    if (member.name.empty()) continue;
    chart.series[0].tips.emplace_back(member.name);
    chart.caption = Message::tr("Steps come from rounding, and from changes of unit along the family.");
    chart.hint = Message::tr("Click a point to compare with its matrix.");
  }
  for (const SubstitutionMatrix& matrix : marked) {
    const double bits = scoresInBits(asScores(matrix))[row][column];
    if (!chart.guides.empty() && chart.guides.back().value == bits)
      chart.guides.back().label = joinPhrases({chart.guides.back().label, matrix.name}, ", ");
    else
      chart.guides.push_back({.kind = ChartGuide::Kind::Horizontal, .value = bits, .label = matrix.name});
  }
  return chart;
}

}  // namespace logodds
