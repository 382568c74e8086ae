#pragma once

#include "core/study/document/study.h"

namespace logodds {

inline constexpr int kStudyFormatVersion = 2;
inline constexpr std::string_view kStudyExtension = ".logodds";

/// JSON for a file at `file`, to whose folder the data paths are relative.
std::string studyText(const Study& study, const Path& file);
/// Throws if the text is no study, contradicts itself, or is of a newer version. Reads no data file.
Study parseStudy(std::string_view text, const Path& file);

Study loadStudy(const Path& file);
void saveStudy(const Study& study, const Path& file);
/// Loads, changes and saves. If something else saves the study meanwhile, it starts again from that.
void updateStudy(const Path& file, const std::function<void(Study&)>& change);

/// Throws a UsageError for settings that make no sense, or names that the study does not hold.
void validate(const Study& study);
void validateSettings(const SearchBenchmark& benchmark);

}  // namespace logodds
