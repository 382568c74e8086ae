#pragma once

#include <string>
#include <vector>

#include "core/model/alphabet.h"

namespace logodds {

struct Sequence {
  std::string name;         ///< the header's first word
  std::string description;  ///< the rest of the header
  std::string residues;     ///< upper-case letters, no gaps
  Alphabet alphabet;

  bool operator==(const Sequence&) const = default;
};

/// All of one alphabet.
using Sequences = std::vector<Sequence>;

inline Alphabet alphabetOf(const Sequences& sequences) {
  return sequences.empty() ? Alphabet() : sequences.front().alphabet;
}

/// The name and the description, as in FASTA or as the name of a row in an alignment.
inline std::string headerOf(const Sequence& sequence) {
  return sequence.description.empty() ? sequence.name : sequence.name + ' ' + sequence.description;
}

}  // namespace logodds
