#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/message.h"

// What a study found, in words and tables. The commands print it, and the window shows and exports it.
namespace logodds {

struct ReportTable {
  struct Column {
    std::string key;  ///< in JSON
    Message title;
    int decimals = 0;  ///< of its numbers, where people read them
    Message help;
  };
  /// One of a few answers: a fixed value in JSON, and words for people.
  struct Coded {
    std::variant<bool, std::string> code;
    Message words;
  };
  /// Nothing, a user's text, our own words, a count, a measure or an answer.
  using Cell = std::variant<std::monostate, std::string, Message, int64_t, double, Coded>;

  std::string key;  ///< in JSON, where the rows of all tables with one key form one list
  Message title;
  Message caption;
  std::vector<Column> columns;
  std::vector<std::vector<Cell>> rows;

  /// As people read it.
  [[nodiscard]] std::string text(size_t row, size_t column, const Message::Translator& translate = {}) const;
  [[nodiscard]] bool isNumeric(size_t column) const;
};

inline ReportTable::Cell cellOf(std::optional<double> measure) {
  return measure ? ReportTable::Cell(*measure) : ReportTable::Cell();
}

struct ReportSection {
  Message title;
  std::string benchmark;  ///< the name of the benchmark that it is about, if any
  std::vector<Message> paragraphs;
  std::vector<ReportTable> tables;
  std::vector<Message> methods;        ///< sentences for the methods paragraph
  std::vector<std::string> citations;  ///< the works that they name
};

struct Report {
  std::string title;
  std::vector<ReportSection> sections;
  size_t finished = 0;  ///< of the study's tasks
  size_t planned = 0;
};

}  // namespace logodds
