#pragma once

#include "core/report/figure.h"
#include "core/report/table.h"

// What a study found, in words, tables and figures. The commands print it, and the window shows and exports
// it.
namespace logodds {

struct ReportSection {
  Message title;
  std::string benchmark;  ///< the name of the benchmark that it is about, if any
  std::vector<Message> paragraphs;
  std::vector<Table> tables;
  std::vector<Figure> figures;
  std::vector<Message> methods;        ///< sentences for the methods paragraph
  std::vector<std::string> citations;  ///< the works that they name
};

struct Report {
  std::string title;
  std::vector<Message> warnings;  ///< of data that is missing or has changed
  std::vector<ReportSection> sections;
  size_t finished = 0;  ///< of the study's tasks
  size_t planned = 0;
};

}  // namespace logodds
