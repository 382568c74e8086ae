#pragma once

#include "core/base/progress.h"
#include "core/derive/models/markov_process.h"
#include "core/model/substitution_matrix.h"

// Matrices from a model. A distance is in substitutions a site, and a hundred times that is PAM.
namespace logodds {

inline constexpr double kLeastDistance = 0.0001;
inline constexpr double kMostDistance = 20;

/// Dayhoff, JTT, WAG and LG.
std::vector<std::string> builtInModelNames();
/// A built-in model by its name in any letter case, or else a file, or FILE:NAME of a NEXUS file.
SubstitutionModel loadModel(const std::string& given, Progress& progress,
                            std::optional<Alphabet> stated = {});

/// Without a scale, the unit follows from the entropy.
SubstitutionMatrix matrixAt(const MarkovProcess& process, double distance, std::optional<int> scale = {});
/// "150" or "0.25"
std::string pamText(double distance);

/// In bits.
double entropyAt(const MarkovProcess& process, double distance);
// These throw an Error that gives the range which the model has.
double distanceAtIdentity(const MarkovProcess& process, double identity);
double distanceAtEntropy(const MarkovProcess& process, double entropy);
/// Where the model has the relative entropy of this matrix.
double distanceMatching(const MarkovProcess& process, const SubstitutionMatrix& other);

/// The steps from a model to one score.
struct ModelSteps {
  double rate = 0;    ///< at which the first residue turns into the second, or for an identity into any other
  double chance = 0;  ///< that the first has become the second
  double frequency = 0;  ///< of the second
  double odds = 0;
  double bits = 0;
  /// The share of that chance with no detour: one substitution, or for an identity none.
  double direct = 0;
  /// The residue through which most of the paths of two substitutions lead; none among only two letters.
  std::optional<Code> detour;
};

ModelSteps explainCell(const MarkovProcess& process, double distance, Code first, Code second);
/// The same as sentences, down to the score in `matrix`, which is the model's at that distance.
std::vector<Message> cellStory(const MarkovProcess& process, double distance,
                               const SubstitutionMatrix& matrix, Code first, Code second);

}  // namespace logodds
