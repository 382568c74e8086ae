#pragma once

#include <cstdint>
#include <functional>

#include "core/model/sequence.h"

namespace logodds {

class LineReader;

/// How a paper is cited: by PubMed id or, in old files, by MEDLINE id. 0 stands for none.
struct PaperId {
  uint32_t pubmed = 0;
  uint32_t medline = 0;
};

/// Either kind of id. Anything else is an Error at this line of the file.
uint32_t paperNumber(std::string_view digits, const LineReader& reader, size_t line);

struct SwissProtReference {
  PaperId id;
  std::string title;
};

struct SwissProtEntry {
  Sequence sequence;                       ///< named as in the ID line, described by its full name
  std::vector<std::string> accessions;     ///< the primary one first
  std::vector<std::string> superfamilies;  ///< of the DR SUPFAM lines: "SSF47336"
  /// Description, comments and keywords, without field names, evidence tags and the licence notice.
  std::string text;
  std::vector<SwissProtReference> references;
  size_t line = 0;  ///< where it starts
};

/// Whether this is the ID line that opens an entry, of any release.
bool startsSwissProtEntry(std::string_view line);

/// Reads a flat file to its end. A malformed or cut-off entry is an Error that names the line.
void forEachSwissProtEntry(LineReader& reader, const std::function<void(SwissProtEntry&&)>& take);

}  // namespace logodds
