#include "app/cli/study_arguments.h"

#include "core/base/duration.h"
#include "core/base/error.h"
#include "core/formats/file_kind.h"
#include "core/io/input_guard.h"
#include "core/io/line_reader.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/run/plan.h"

namespace logodds {

Argument StudyArguments::study() {
  return {.name = "STUDY", .target = &file_, .help = "The study file", .required = true};
}

Argument StudyArguments::preview() {
  return {.name = "--preview",
          .target = &preview_,
          .help = "Use a seeded sample of whole superfamilies with about this many sequences",
          .placeholder = "N"};
}

Argument StudyArguments::force() {
  return {.name = "--force", .target = &force_, .help = "Replace the study if it exists; its results stay"};
}

Message StudyArguments::create(const Study& study, Progress& progress) const {
  validate(study);
  const std::string version = versionOf(file_);
  if (!force_ && std::filesystem::exists(file_))
    throw Error(file_, 0, Message::tr("exists already; --force replaces it"));
  requireReplaceable(file_);
  // A forgotten STUDY makes the last of a list of data files take its place.
  if (std::filesystem::exists(file_) && Path(file_).extension() != kStudyExtension && storedSize(file_) > 0 &&
      kindOfFile(file_) != FileKind::Study)
    throw Error(file_, 0, Message::tr("is no study, so it is not replaced"));
  Message work = describeWork(study, store(), progress);
  if (!updateFile(file_, version, studyText(study, file_)))
    throw Error(file_, 0, Message::tr("was saved by something else meanwhile, so it is not replaced"));
  return work;
}

Study StudyArguments::load() const {
  Study study = loadStudy(file_);
  if (!preview_) return study;
  for (SearchBenchmark& benchmark : study.searchBenchmarks) benchmark.previewSize = preview_;
  study.alignmentBenchmarks.clear();
  study.literatureBenchmarks.clear();
  validate(study);
  return study;
}

Study StudyArguments::loadChecked(Progress& progress) const {
  Study study = load();
  for (const DataProblem& problem : checkData(study, progress)) {
    if (problem.part == StudyPart::Alignments) {
      progress.note(Message::tr("%1; its matrices keep their numbers").with(problem.message()));
      continue;
    }
    throw Error(problem.missing
                    ? problem.message()
                    : Message::tr("%1, so its stored results do not apply. To use it as it is now: "
                                  "study run --accept-changes")
                          .with(problem.message()));
  }
  return study;
}

Message describeWork(const Study& study, const ResultStore& store, Progress& progress) {
  const Tasks all = unfinished(planStudy(study), store), left = measuring(all);
  if (all.empty()) return Message::tr("Nothing is left to do");
  if (left.empty()) return Message::tr("Nothing is left to do but the bootstraps");
  const bool mayGrow = std::ranges::any_of(
      study.searchBenchmarks, [](const SearchBenchmark& benchmark) { return benchmark.gaps.grows; });
  return (mayGrow ? Message::tr("Tasks to do: %1, in about %2, and more where a gap grid has to grow")
                  : Message::tr("Tasks to do: %1, in about %2"))
      .with(left.size(), describeDuration(estimateSeconds(left, progress)));
}

}  // namespace logodds
