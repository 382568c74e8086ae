#pragma once

#include "core/report/report.h"
#include "core/study/document/study.h"

// The methods as a paper has them.
namespace logodds {

/// "Hess et al. 2016", of a reference that starts with its authors and its year in brackets; else empty.
std::string authorYear(std::string_view reference);
/// "BLOSUM62 (Henikoff and Henikoff 1992)", or the bare name.
Message withSource(const std::string& name, std::string_view reference);

/// The matrices of a benchmark: the study's own, and then the published ones with their sources.
Message contendersInProse(const std::vector<const StudyMatrix*>& matrices);

/// How the matrices were made, the sections' sentences, each once, and the works that they name.
ReportSection methodsSection(const Study& study, const std::vector<ReportSection>& sections);

}  // namespace logodds
