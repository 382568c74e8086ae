#pragma once

#include "core/base/message.h"
#include "core/model/substitution_model.h"

namespace logodds {

/// For a paper's methods: how the model's matrices at these distances, which ascend, were made.
std::vector<Message> modelMethods(const SubstitutionModel& model, const std::vector<double>& distances);

}  // namespace logodds
