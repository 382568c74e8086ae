#pragma once

#include "core/io/table_reader.h"

namespace logodds {

/// A matrix as a file lays it out.
struct ScoreGrid {
  struct Row {
    char letter = 0;  ///< 0 if it has none
    std::vector<std::string> cells;
    size_t line = 0;
    std::string word;  ///< text beside the scores that no column is there for; to blame if the row is short
  };

  std::string columns;
  size_t columnsLine = 0;  ///< 0 if the columns have no letters, and are taken to be in the order of the rows
  std::vector<Row> rows;
  std::vector<std::string> remarks;  ///< comments, titles and footnotes
  size_t textLines = 0;              ///< the remarks that were not marked as comments
  bool hadFilledTriangle = false;
};

/// The letter that "A", "Ala", "alanine" or "Ala (A)" stands for, * for a stop and - for a gap; else 0.
char letterOfCell(std::string_view cell);
/// The letters of a row of column heads; else empty.
std::string columnLetters(const TableRow& row);

/// Rows of scores under column letters, or else rows with letters of their own. Nothing if there are neither.
std::optional<ScoreGrid> gridOfRows(const Sheet& sheet, const LineReader& lines);
/// Two letters and a score at a time, or a letter and then letters and scores, as in nested dictionaries.
std::optional<ScoreGrid> gridOfPairs(const Sheet& sheet, const LineReader& lines);
/// The words and numbers of program code, JSON or LaTeX, a row for each list. Nothing for other text.
std::optional<Sheet> sheetOfCode(std::span<const TableRow> rows);

}  // namespace logodds
