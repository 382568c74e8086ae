#include "core/teach/dot_plot.h"

#include "core/base/random.h"
#include "core/teach/typed_rows.h"

namespace logodds {

std::vector<TableCell> DotPlot::windowAt(TableCell dot) const {
  const TableCell first{dot.row - (window - 1) / 2, dot.column - (window - 1) / 2};
  if (std::min(first.row, first.column) < 0 || first.row + window > std::ssize(down) ||
      first.column + window > std::ssize(across))
    return {};
  std::vector<TableCell> cells(window);
  for (int place = 0; place < window; ++place) cells[place] = {first.row + place, first.column + place};
  return cells;
}

int DotPlot::scoreAt(TableCell cell) const {
  return scores[scores.alphabet.codeOf(across[cell.column])][scores.alphabet.codeOf(down[cell.row])];
}

std::vector<DotRun> DotPlot::runs() const {
  requireLetters(across + down, scores.alphabet);
  const Codes columns = encodeResidues(across, scores.alphabet), rows = encodeResidues(down, scores.alphabet);
  const auto width = static_cast<int>(across.size()), height = static_cast<int>(down.size());
  std::vector<DotRun> found;
  for (int diagonal = 1 - height; diagonal < width; ++diagonal) {
    const auto scoreIn = [&](int row) { return scores[columns[row + diagonal]][rows[row]]; };
    const int top = std::max(0, -diagonal);
    int sum = 0;
    bool isInRun = false;
    for (int row = top; row < std::min(height, width - diagonal); ++row) {
      sum += scoreIn(row) - (row - window >= top ? scoreIn(row - window) : 0);
      const bool hasDot = row - top + 1 >= window && sum >= threshold;
      if (hasDot && !isInRun) found.push_back({{row - window / 2, row - window / 2 + diagonal}});
      if (hasDot) ++found.back().length;
      isInRun = hasDot;
    }
  }
  return found;
}

DotPlot DotPlot::shuffled() const {
  DotPlot plot = *this;
  Random(1).shuffle(plot.down);
  return plot;
}

int dotCount(const std::vector<DotRun>& runs) {
  int dots = 0;
  for (const DotRun& run : runs) dots += run.length;
  return dots;
}

Working workWindow(const DotPlot& plot, TableCell dot) {
  std::string first, second;
  std::vector<int> terms;
  int sum = 0;
  for (const TableCell cell : plot.windowAt(dot)) {
    first += plot.across[cell.column];
    second += plot.down[cell.row];
    sum += terms.emplace_back(plot.scoreAt(cell));
  }
  if (terms.empty()) return {Message::tr("The window does not fit here, so there is no dot.")};
  const Message verdict = sum >= plot.threshold
                              ? Message::tr("%1 against %2 scores %3. That reaches %4, so there is a dot.")
                              : Message::tr("%1 against %2 scores %3. That is below %4, so there is no dot.");
  return {verdict.with(first, second, writtenSumWithResult(terms), writtenNumber(plot.threshold))};
}

}  // namespace logodds
