#include "core/report/figures/tuning_figures.h"

#include <cmath>

#include "core/matrix/score_table.h"

namespace logodds {

HeatmapData tuningChanges(const TuningView& view) {
  const Phrases letters = letterLabels(view.matrix.alphabet.residues());
  HeatmapData map{.title = Message::tr("What tuning has changed"),
                  .rowTitle = Message::tr("Residue"),
                  .columnTitle = Message::tr("Residue"),
                  .valueTitle = Message::tr("Change (bits)"),
                  .rows = letters,
                  .columns = letters,
                  .caption = Message::tr("Scores in %1, at gap costs %2.")
                                 .with(unitLabel(view.matrix.scale), gapsText(*view.matrix.statedGaps)),
                  .hint = Message::tr("Blue where tuning raised them.")};
  map.makeCells();
  // The colours keep their meaning from round to round, unless the changes outgrow them.
  double reach = 1;
  for (int row = 0; row < map.rowCount(); ++row) {
    for (int column = 0; column < map.columnCount(); ++column) {
      map.at(row, column) = {view.change[row][column], plainScore(view.matrix.at(row, column))};
      reach = std::max(reach, std::ceil(std::abs(view.change[row][column])));
    }
  }
  map.lowest = -reach;
  map.highest = reach;
  return map;
}

ChartData learningCurve(const TuningView& view, int mostRounds) {
  return {
      .title = Message::tr("Sensitivity by round"),
      .x = {.title = Message::tr("Round"), .lowest = -0.5, .highest = mostRounds + 0.5, .wholeNumbers = true},
      .y = {Message::tr("Sensitivity")},
      .series = {{.name = Message::tr("Folds that decide when to stop"),
                  .kind = ChartSeries::Kind::LineAndPoints,
                  .y = view.curve},
                 {.name = Message::tr("Kept"),
                  .kind = ChartSeries::Kind::Points,
                  .x = {static_cast<double>(view.keptRound)},
                  .y = {view.curve[view.keptRound]},
                  .emphasised = true}},
      .guides = {{ChartGuide::Kind::Vertical, kGapRounds + 0.5}},
      .caption = Message::tr("Left of the line, only the gap costs move.")};
}

Table heldOutTable(const Tuning& tuning) {
  const HeldOut& heldOut = tuning.heldOut;
  Table table{
      .columns = {{Message::tr("On unseen folds")},
                  {Message::tr("Gap costs"), Message::tr("To open and to extend, in the unit beside them")},
                  {Message::tr("Unit")},
                  {Message::tr("Sensitivity"), Message::tr("Up to the first wrong fold"), 4, 'f'},
                  {Message::tr("Gain"), Message::tr("Over the row above"), 4, 'f'},
                  {Message::tr("95% from"), {}, 4, 'f'},
                  {Message::tr("95% to"), {}, 4, 'f'}},
      .rows = {{Message::tr("The start"), gapsText(tuning.startGaps), unitLabel(tuning.startScale),
                heldOut.start, Cell(), Cell(), Cell()}}};
  const auto add = [&](const Message& title, const SubstitutionMatrix& matrix, double figure,
                       const Gain& gain) {
    table.rows.push_back({title, gapsText(*matrix.statedGaps), unitLabel(matrix.scale), figure,
                          gain.difference, gain.low, gain.high});
  };
  add(Message::tr("Only unit and gaps tuned"), tuning.gapsOnly, heldOut.gapsOnly, heldOut.ofGaps);
  add(Message::tr("Scores tuned too"), tuning.matrix, heldOut.tuned, heldOut.ofScores);
  return table;
}

}  // namespace logodds
