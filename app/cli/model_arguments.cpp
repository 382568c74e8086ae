#include "app/cli/model_arguments.h"

#include "core/base/error.h"
#include "core/matrix/matrix_library.h"

namespace logodds {

Arguments ModelArguments::ofModel(const Arguments& own) {
  Arguments arguments{{.name = "MODEL",
                       .target = &model_,
                       .help = "Dayhoff, JTT, WAG, LG, a file of PAML or IQ-TREE, or FILE:NAME of NEXUS",
                       .required = true},
                      alphabet_.argument()};
  arguments.insert(arguments.begin() + 1, own.begin(), own.end());
  return arguments;
}

Arguments ModelArguments::ofOneMatrix(const Arguments& own) {
  Arguments arguments{
      {"--distance", &distance_, "In substitutions a site", "D"},
      {"--pam", &pam_, "The same in substitutions for 100 sites", "N"},
      {"--identity", &identity_, "Take the distance at which so many pairs are identical", "PERCENT"},
      {"--entropy", &entropy_, "Take the distance with this relative entropy", "BITS"},
      {"--match", &match_, "Take the distance with the relative entropy of this matrix", "MATRIX"},
      {"--scale", &scale_, "Score in units of 1/K bit (default: from the relative entropy)", "K"}};
  arguments.insert(arguments.end(), own.begin(), own.end());
  return ofModel(arguments);
}

MarkovProcess ModelArguments::process(Progress& progress) const {
  return MarkovProcess(loadModel(model_, progress, alphabet_.stated()));
}

ModelArguments::Reading ModelArguments::read(Progress& progress) const {
  if (distance_.has_value() + pam_.has_value() + identity_.has_value() + entropy_.has_value() +
          !match_.empty() !=
      1)
    throw UsageError(Message::tr("Give exactly one of --distance, --pam, --identity, --entropy and --match"));
  const MarkovProcess model = process(progress);
  const double distance =
      distance_   ? *distance_
      : pam_      ? *pam_ / 100
      : identity_ ? distanceAtIdentity(model, *identity_ / 100)
      : entropy_
          ? distanceAtEntropy(model, *entropy_)
          : distanceMatching(model, loadMatrix(match_, progress, {.expected = model.model().alphabet}));
  return {model, distance, matrixAt(model, distance, scale_)};
}

}  // namespace logodds
