#include "core/matrix/amino_acids.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

namespace logodds {
namespace {

// In the order ARNDCQEGHILKMFPSTWYV.
/// Kyte and Doolittle 1982.
constexpr ResidueVector kHydropathy{1.8, -4.5, -3.5, -3.5, 2.5,  -3.5, -3.5, -0.4, -3.2, 4.5,
                                    3.8, -3.9, 1.9,  2.8,  -1.6, -0.8, -0.7, -0.9, -1.3, 4.2};
/// In Å³; Zamyatnin 1972.
constexpr ResidueVector kVolume{88.6,  173.4, 114.1, 111.1, 108.5, 143.8, 138.4, 60.1,  153.2, 166.7,
                                166.7, 168.6, 162.9, 189.9, 112.7, 89.0,  116.1, 227.8, 193.6, 140.0};
/// What it costs a helix in place of alanine, in kcal/mol; Pace and Scholtz 1998.
constexpr ResidueVector kHelixCost{0,    0.21, 0.65, 0.69, 0.68, 0.39, 0.40, 1.00, 0.61, 0.41,
                                   0.21, 0.26, 0.24, 0.54, 3.16, 0.50, 0.66, 0.49, 0.53, 0.61};

/// The first base counts most, and each runs through UCAG.
constexpr std::string_view kGeneticCode = "FFLLSSSSYY**CC*WLLLLPPPPHHQQRRRRIIIMTTTTNNKKSSRRVVVVAAAADDEEGGGG";

ResidueVector signsOf(std::string_view positive, std::string_view negative = {}) {
  ResidueVector signs;
  for (const char residue : positive) signs[codeOf(residue)] = 1;
  for (const char residue : negative) signs[codeOf(residue)] = -1;
  return signs;
}

double codonDistance(Code first, Code second) {
  int fewest = 3;
  for (const std::string& one : codonsOf(first))
    for (const std::string& other : codonsOf(second))
      fewest = std::min(fewest, (one[0] != other[0]) + (one[1] != other[1]) + (one[2] != other[2]));
  return fewest;
}

/// A bond from an atom, by its number. It makes the next atom, or closes a ring if it meets one.
struct BondStep {
  size_t from = 0;
  double degrees = 0;
  std::string_view label;
  bool isDouble = false;
};

/// From the β carbon on, which is atom 5.
std::vector<BondStep> sideChainOf(char residue) {
  using Steps = std::vector<BondStep>;
  const auto then = [](Steps steps, const Steps& more) {
    steps.insert(steps.end(), more.begin(), more.end());
    return steps;
  };
  const Steps beta{{0, -30}}, gamma = then(beta, {{5, 30}}), delta = then(gamma, {{6, -30}});
  const Steps phenyl = then(
      gamma, {{6, 90, "", true}, {7, 30}, {8, -30, "", true}, {9, -90}, {10, -150, "", true}, {11, 150}});
  const Steps pyrrole =
      then(gamma, {{6, 84, "", true}, {7, 12, "NH"}, {8, -60}, {9, -132, "", true}, {10, 156}});
  const std::map<char, Steps> chains{
      {'A', beta},
      {'R', then(delta, {{7, 30, "NH"}, {8, -30}, {9, -90, "NH₂⁺", true}, {9, 30, "NH₂"}})},
      {'N', then(gamma, {{6, 90, "O", true}, {6, -30, "NH₂"}})},
      {'D', then(gamma, {{6, 90, "O", true}, {6, -30, "O⁻"}})},
      {'C', then(beta, {{5, 30, "SH"}})},
      {'Q', then(delta, {{7, -90, "O", true}, {7, 30, "NH₂"}})},
      {'E', then(delta, {{7, -90, "O", true}, {7, 30, "O⁻"}})},
      {'G', {}},
      {'H', then(gamma, {{6, 84, "N"}, {7, 12, "", true}, {8, -60, "NH"}, {9, -132}, {10, 156, "", true}})},
      {'I', then(delta, {{5, -90}})},
      {'L', then(delta, {{6, 90}})},
      {'K', then(delta, {{7, 30}, {8, -30, "NH₃⁺"}})},
      {'M', then(gamma, {{6, -30, "S"}, {7, 30}})},
      {'F', phenyl},
      {'P', {{0, -18}, {5, 54}, {6, 126}, {7, 198}}},
      {'S', then(beta, {{5, 30, "OH"}})},
      {'T', then(beta, {{5, 30, "OH"}, {5, -90}})},
      {'W', then(pyrrole, {{10, -72}, {11, -12, "", true}, {12, 48}, {13, 108, "", true}, {14, 168}})},
      {'Y', then(phenyl, {{9, 30, "OH"}})},
      {'V', then(gamma, {{5, -90}})}};
  return chains.at(residue);
}

}  // namespace

const std::vector<ResidueProperty>& residueProperties() {
  static const std::vector<ResidueProperty> all = [] {
    std::vector<ResidueProperty> properties{
        {"hydrophobicity", Message::tr("Hydrophobicity"),
         Message::tr("Difference in Kyte-Doolittle hydropathy"), Message::tr("changes of hydrophobicity"),
         kHydropathy},
        {"volume", Message::tr("Volume"), Message::tr("Difference in volume (Å³)"),
         Message::tr("changes of size"), kVolume},
        {"charge", Message::tr("Charge"), Message::tr("Difference in charge"),
         Message::tr("changes of charge"), signsOf("KR", "DE")},
        {"aromaticity", Message::tr("Aromaticity"),
         Message::tr("An aromatic ring is gained or lost (1) or not (0)"),
         Message::tr("gains and losses of an aromatic ring"), signsOf("FHWY")},
        {"beta_branching", Message::tr("β-branching"),
         Message::tr("A β-branch is gained or lost (1) or not (0)"),
         Message::tr("gains and losses of a β-branch"), signsOf("ITV")},
        {"helix_propensity", Message::tr("Helix propensity"),
         Message::tr("Difference in helix propensity (kcal/mol)"), Message::tr("changes of helix propensity"),
         kHelixCost},
        {"codon_distance", Message::tr("Codon distance"),
         Message::tr("Fewest base changes between the codons"),
         Message::tr("substitutions that need several base changes"), std::nullopt}};
    for (ResidueProperty& property : properties)
      for (Code first = 0; first < kResidueCount; ++first)
        for (Code second = 0; second < kResidueCount; ++second)
          property.differences[first][second] =
              property.values ? std::abs((*property.values)[first] - (*property.values)[second])
                              : codonDistance(first, second);
    return properties;
  }();
  return all;
}

std::vector<std::string> codonsOf(Code residue) {
  constexpr std::string_view kBases = "UCAG";
  std::vector<std::string> codons;
  for (size_t codon = 0; codon < kGeneticCode.size(); ++codon)
    if (kGeneticCode[codon] == kResidues[residue])
      codons.push_back({kBases[codon / 16], kBases[codon / 4 % 4], kBases[codon % 4]});
  return codons;
}

std::vector<Message> groupNames(Alphabet alphabet) {
  if (alphabet.isNucleotide()) return {Message::tr("purines"), Message::tr("pyrimidines")};
  if (!alphabet.isProtein()) return {};
  return {Message::tr("thiol"), Message::tr("small"),     Message::tr("acid, amide"),
          Message::tr("basic"), Message::tr("aliphatic"), Message::tr("aromatic")};
}

ResidueStructure structureOf(Code residue) {
  std::vector<BondStep> steps{
      {0, 90, kResidues[residue] == 'P' ? "NH" : "NH₂"}, {0, 210}, {2, 270, "O", true}, {2, 150, "HO"}};
  std::ranges::copy(sideChainOf(kResidues[residue]), std::back_inserter(steps));
  ResidueStructure structure{.atoms = {{}}};
  for (const BondStep& step : steps) {
    const double angle = step.degrees * std::numbers::pi / 180;
    const ResidueStructure::Atom end{structure.atoms[step.from].x + std::cos(angle),
                                     structure.atoms[step.from].y + std::sin(angle), step.label};
    const auto met = std::ranges::find_if(structure.atoms, [&](const ResidueStructure::Atom& atom) {
      return std::hypot(atom.x - end.x, atom.y - end.y) < 0.1;
    });
    structure.bonds.push_back({step.from, static_cast<size_t>(met - structure.atoms.begin()), step.isDouble});
    if (met == structure.atoms.end()) structure.atoms.push_back(end);
  }
  return structure;
}

}  // namespace logodds
