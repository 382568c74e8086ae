#pragma once

#include <fmt/format.h>
#include <string>

#include "core/search/literature/drift_case.h"

namespace logodds::test {

inline constexpr const char* kSwissProtSample = "literature/swissprot.dat.gz";

/// The drift case as a Swiss-Prot file. Only its query has the four references that literature-bench asks
/// for.
inline std::string driftCaseAsSwissProt() {
  const DriftCase drift = driftCase();
  std::string file;
  size_t row = 0;
  for (size_t index = 0; index < drift.library.sequences.size(); ++index) {
    const Sequence& sequence = drift.library.sequences[index];
    const size_t text = drift.texts.table.find('\t', row) + 1;
    row = drift.texts.table.find('\n', text) + 1;
    file += fmt::format("ID   {} Reviewed; {} AA.\nCC   {}", sequence.name, sequence.residues.size(),
                        drift.texts.table.substr(text, row - text));
    for (int paper = 1; paper <= 4 && index == 0; ++paper)
      file += fmt::format("RN   [{0}]\nRX   PubMed={0};\n", paper);
    if (const int superfamily = drift.library.labels.superfamilyOf[index]; superfamily != Labels::kUnknown)
      file += fmt::format("DR   SUPFAM; SSF{}; name; 1.\n", superfamily);
    file += fmt::format("SQ   SEQUENCE {} AA;\n     {}\n//\n", sequence.residues.size(), sequence.residues);
  }
  return file;
}

}  // namespace logodds::test
