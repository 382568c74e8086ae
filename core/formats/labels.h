#pragma once

#include <span>
#include <string_view>

#include "core/model/library.h"

namespace logodds {

struct Label {
  std::string superfamily;  ///< empty if unknown
  std::string fold;         ///< empty where labels have no hierarchy

  bool operator==(const Label&) const = default;
};

/// SCOP's "a.1.1.2" is superfamily a.1.1 of fold a.1, CATH's "1.10.8.10" one of fold 1.10.8, and SCOP2's
/// "TP=1,CL=2,CF=3,SF=4,FA=5" superfamily 4 of fold 3. ECOD's codes look like CATH's and are known by the
/// domain's `name`. Any other text is a label without a hierarchy.
Label parseLabel(std::string_view text, std::string_view name = {});
/// In X.H.T.F, the homologs are the H-group, and the X-group holds possible homologs as a fold does.
Label ecodLabel(std::string_view code);
/// Whether the text has the shape of one of those codes.
bool isClassification(std::string_view text);
/// "1oaiA00"
bool isCathDomain(std::string_view name);
/// "PF00042"
bool isPfamAccession(std::string_view text);

/// From a header of ASTRAL, ECOD, CATH or Pfam-A.fasta, or from a word "superfamily=NAME".
Label labelInHeader(const Sequence& sequence);
/// Numbers the superfamilies and folds in the order in which they first come.
Labels numberLabels(std::span<const Label> labels);

}  // namespace logodds
