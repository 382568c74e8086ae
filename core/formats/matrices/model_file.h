#pragma once

#include "core/io/line_reader.h"
#include "core/model/substitution_model.h"

namespace logodds {

/// Whether the start of a file is laid out as a model. It may still be a faulty one.
bool startsModel(std::string_view text);

/// Reads PAML's layout, a whole rate or exchangeability matrix with its frequencies, IQ-TREE's report, or the
/// models of a NEXUS file, or only that one of them which is called `entry`. There is at least one. Without a
/// name in the file it gets the file's. The alphabet is `stated`, else the file's, else protein, or DNA for
/// four letters.
std::vector<SubstitutionModel> readModels(LineReader& lines, std::string_view entry = {},
                                          std::optional<Alphabet> stated = {});

/// PAML's layout, which IQ-TREE and RAxML read too, and for DNA theirs. What else is known of the model
/// follows as comments.
std::string modelText(const SubstitutionModel& model);

}  // namespace logodds
