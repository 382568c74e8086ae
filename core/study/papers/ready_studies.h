#pragma once

#include "core/study/document/study.h"

// The two papers' benchmarks, set up for whatever part of their data is at hand.
namespace logodds {

struct ReadyPaper {
  std::string_view id;  ///< for Study::paper and the command line
  std::string_view title;
  std::string_view citation;
  Message summary;
};

inline constexpr std::string_view kHessId = "hess2016";
inline constexpr std::string_view kKeulId = "keul2017";
const std::vector<ReadyPaper>& readyPapers();
/// Throws a UsageError if there is none.
const ReadyPaper& paperWithId(std::string_view id);

/// The papers' gap grids.
GapGrid hessGrid();
GapGrid keulGrid();

/// One row of Hess's Table 1: three matrices of like entropy from one BLOCKS release.
struct HessLevel {
  std::string_view blocks;        ///< "13+"
  std::array<int, 3> thresholds;  ///< of kHessMethods

  [[nodiscard]] int threshold(Method method) const { return thresholds[static_cast<size_t>(method)]; }
  /// Of the built-in matrix.
  [[nodiscard]] std::string matrixName(Method method) const;
  [[nodiscard]] std::string sourceName() const { return "BLOCKS " + std::string(blocks); }
};

inline constexpr std::array kHessMethods{Method::Blosum, Method::Rblosum, Method::Corblosum};
inline constexpr std::array<HessLevel, 6> kHessLevels{{
    {"5.0", {50, 52, 49}},
    {"5.0", {62, 64, 61}},
    {"13+", {50, 59, 57}},
    {"13+", {62, 69, 66}},
    {"14.3", {50, 59, 57}},
    {"14.3", {62, 69, 67}},
}};

inline constexpr std::array kKeulPfasums{"PFASUM31", "PFASUM43", "PFASUM60"};
inline constexpr std::array kKeulAlignmentRivals{"BLOSUM50", "BLOSUM62", "PAM250", "VTML160", "VTML200"};
inline constexpr std::array kKeulReferences{"BAliBASE 3", "OXBench", "SABmark"};

/// Something that a paper used and the programs do not hold.
struct DataNeed {
  std::string name;  ///< as the study will call it
  StudyPart part = StudyPart::Library;
  std::string dataSet;   ///< its id in the catalogue; empty if it cannot be downloaded
  std::string fileName;  ///< what its file or folder is usually called, without endings
  Path found;            ///< empty unless it is at hand
};

/// What has been downloaded is found.
std::vector<DataNeed> needsOf(std::string_view paper);
/// Fills in the needs that these files, or those below these folders, meet by their usual names.
void findCopies(std::vector<DataNeed>& needs, const std::vector<Path>& places, Progress& progress);

Study readyStudy(std::string_view paper, const std::vector<DataNeed>& needs, Progress& progress);
/// Adds to a paper's study what a newer ready one has more, and keeps what the user has changed.
void extendReadyStudy(Study& study, const Study& ready);

}  // namespace logodds
