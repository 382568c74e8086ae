#pragma once

#include "core/base/message.h"
#include "core/model/alphabet.h"

// The chemistry of the 20 amino acids, by their codes in the protein alphabet.
namespace logodds {

/// A respect in which two amino acids differ.
struct ResidueProperty {
  std::string key;  ///< in JSON
  Message title;
  Message measure;  ///< of a difference, with its unit
  Message changes;  ///< to go into a sentence: "changes of size"
  /// Each residue's own; none for what only a pair has.
  std::optional<ResidueVector> values;
  ResidueSquare differences;
};

/// Hydrophobicity, volume, charge, aromaticity, β-branching, helix propensity and codon distance.
const std::vector<ResidueProperty>& residueProperties();

/// Of the standard genetic code, in RNA's letters.
std::vector<std::string> codonsOf(Code residue);

/// What each of the alphabet's groups() is called.
std::vector<Message> groupNames(Alphabet alphabet);

/// A skeletal formula with bonds of length 1, and y upwards. The first atom is the α carbon, and the side
/// chain follows the backbone's five.
struct ResidueStructure {
  static constexpr size_t kBackboneAtoms = 5;

  struct Atom {
    double x = 0;
    double y = 0;
    std::string_view label;  ///< none for a carbon
  };
  struct Bond {
    size_t from = 0;
    size_t to = 0;
    bool isDouble = false;
  };

  std::vector<Atom> atoms;
  std::vector<Bond> bonds;
};

ResidueStructure structureOf(Code residue);

}  // namespace logodds
