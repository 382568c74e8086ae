#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <variant>

#include "core/report/phrase.h"

namespace logodds {

struct Field;
struct Table;
/// Named values: a command's whole result, or one row.
using Fields = std::vector<Field>;

/// Nothing, a number, text, or a yes or no, which the window shows as a check box. Only JSON renders a cell
/// that holds a list, fields or a table.
struct Cell {
  /// One of a few answers: a fixed value in JSON, and words for people.
  struct Coded {
    std::variant<bool, std::string> code;
    Message words;
  };

  Cell();
  Cell(const Cell& other);
  Cell(Cell&& other) noexcept;
  Cell& operator=(const Cell& other);
  Cell& operator=(Cell&& other) noexcept;
  ~Cell();

  template <class Number>
    requires std::is_arithmetic_v<Number>
  Cell(Number number) : Cell() {
    if constexpr (std::is_same_v<Number, bool>)
      set(number);
    else
      set(static_cast<std::conditional_t<std::is_integral_v<Number>, int64_t, double>>(number));
  }
  template <class Text>
    requires std::is_convertible_v<const Text&, Phrase>
  Cell(const Text& text) : Cell() {
    set(Phrase(text));
  }
  template <class Value>
  Cell(const std::optional<Value>& known) : Cell(known ? Cell(*known) : Cell()) {}
  template <std::ranges::range List>
    requires(!std::is_convertible_v<const List&, Phrase> && !std::is_same_v<List, Fields>)
  Cell(const List& items) : Cell() {
    set(std::vector<Cell>(std::ranges::begin(items), std::ranges::end(items)));
  }
  Cell(Coded coded);
  Cell(Fields fields);
  /// A list with the fields of each row.
  Cell(const Table& table);

  /// NaN if it holds none; 0 or 1 for a check box.
  [[nodiscard]] double number() const;
  /// Null if it holds none.
  [[nodiscard]] const Message* words() const;

  std::variant<std::monostate, bool, int64_t, double, Phrase, Coded, std::vector<Cell>, Fields> value;

 private:
  /// Out of line, which keeps the variant's code out of every file that fills a table.
  template <class Value>
  void set(Value held);
};

struct Field {
  std::string key;
  Cell value;
  int precision = 4;  ///< with `format`, how Table::add() has a measure printed
  char format = 'f';
};

/// Plain values, which the window, text, JSON, CSV, HTML and PDF only render.
struct Table {
  struct Column {
    Column(const char* key, Phrase title, int decimals = 0, Phrase help = {});
    /// Of a table that no script reads.
    Column(Phrase title = {}, Phrase help = {}, int precision = 4, char format = 'g');

    std::string key;  ///< in JSON
    Phrase title;
    Phrase help;
    int precision;  ///< with `format`, how people read its measures
    char format;
  };
  using Row = std::vector<Cell>;

  std::string key;  ///< in JSON, where the rows of all tables with one key form one list
  Phrase title;
  Phrase caption;
  std::vector<Column> columns;
  std::vector<Row> rows;
  std::set<size_t> boldRows;
  std::set<size_t> dimmedRows;

  /// A row. If there are no columns yet, its keys become their titles.
  void add(Fields fields);
  [[nodiscard]] Table withoutFirstColumn() const;

  /// As people read it.
  [[nodiscard]] std::string text(size_t row, size_t column, const Message::Translator& translate = {}) const;
  [[nodiscard]] bool isNumeric(size_t column) const;
};

}  // namespace logodds
