#pragma once

#include <array>

// The built-in example. Every reader takes these as paths.
namespace logodds {

/// Pfam seed alignments to derive matrices from.
inline constexpr const char* kExampleAlignments = ":example/families.sto";
/// Other Pfam families, as FASTA with labels in the headers, to benchmark on.
inline constexpr const char* kExampleLibrary = ":example/library.fa";
/// A few sequences with relatives in the library or among the Swiss-Prot entries.
inline constexpr const char* kExampleQueries = ":example/queries.fa";
/// 100 Swiss-Prot entries.
inline constexpr const char* kExampleSwissProt = ":example/swissprot.dat";

inline constexpr std::array kExampleFiles{kExampleAlignments, kExampleLibrary, kExampleQueries,
                                          kExampleSwissProt};

}  // namespace logodds
