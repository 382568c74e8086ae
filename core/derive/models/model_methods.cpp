#include "core/derive/models/model_methods.h"

#include "core/base/decimal.h"
#include "core/base/prose.h"
#include "core/derive/models/model_matrix.h"

namespace logodds {

std::vector<Message> modelMethods(const SubstitutionModel& model, const std::vector<double>& distances) {
  std::vector<Message> pams;
  pams.reserve(distances.size());
  std::vector<int> wholePams;
  for (const double one : distances) {
    const std::string pam = pamText(one);
    pams.push_back(decimalMessage(pam));
    if (pam.find_first_not_of("0123456789") == std::string::npos) wholePams.push_back(std::stoi(pam));
  }
  std::vector<Message> methods{
      Message::tr("Matrices were computed from the substitution model %1, as log-odds at %2 PAM.")
          .with(model.name, wholePams.size() == pams.size() ? numbersInProse(wholePams) : listInProse(pams))};
  if (!model.source.empty())
    methods.push_back(
        Message::tr(
            "The model %1 was estimated from the alignments %2 by maximum likelihood over pairs of near "
            "neighbours (after Prillo et al. 2023), with gamma-distributed rates among columns.")
            .with(model.name, model.source));
  return methods;
}

}  // namespace logodds
