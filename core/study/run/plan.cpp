#include "core/study/run/plan.h"

#include <set>

#include "core/base/error.h"
#include "core/formats/file_kind.h"
#include "core/study/document/study_file.h"
#include "core/study/run/alignment_benchmark.h"
#include "core/study/run/literature_benchmark.h"
#include "core/study/run/search_tasks.h"

namespace logodds {
namespace {

/// With those of previews and whole libraries alike, as a person switches between them.
std::set<std::string> hashesOf(Study study, const ResultStore& store) {
  for (size_t index = study.searchBenchmarks.size(); index-- > 0;)
    if (SearchBenchmark whole = study.searchBenchmarks[index]; std::exchange(whole.previewSize, {}))
      study.searchBenchmarks.push_back(std::move(whole));
  std::set<std::string> hashes;
  const auto add = [&](const std::string& key) { hashes.emplace(hashInKey(key)); };
  for (const Sweep& sweep : planStudy(study)) {
    add(sweep.key);
    for (const Task& task : sweep.tasks(store)) {
      add(task.key);
      add(task.strand);
      std::ranges::for_each(task.companions, add);
    }
  }
  return hashes;
}

/// By its first words, so that a damaged study still counts.
bool isStudyFile(const Path& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  try {
    return file.extension() == kStudyExtension || kindOfFile(file) == FileKind::Study;
  } catch (const Error&) {
    return false;
  }
}

/// Removes the keys of the results that the study uses.
void dropUsed(std::vector<std::string>& keys, const Study& study, const ResultStore& store) {
  const std::set<std::string> used = hashesOf(study, store);
  std::erase_if(keys, [&](const std::string& key) { return used.contains(std::string(hashInKey(key))); });
}

}  // namespace

Sweeps planStudy(const Study& study) {
  Sweeps sweeps;
  forEachBenchmarkKind(study, [&](const auto& benchmarks) {
    for (const auto& benchmark : benchmarks)
      std::ranges::move(sweepsOf(study, benchmark), std::back_inserter(sweeps));
  });
  return sweeps;
}

size_t runStudy(const Study& study, const ResultStore& store, Progress& progress) {
  return runSweeps(planStudy(study), store, {}, progress);
}

void copyResults(const Study& study, const ResultStore& from, const ResultStore& to, Progress& progress) {
  const std::set<std::string> used = hashesOf(study, from);
  const std::vector<std::string> keys = from.keys();
  progress.begin(Message::tr("Copying the results"), static_cast<double>(keys.size()));
  for (const std::string& key : keys) {
    progress.check();
    if (used.contains(std::string(hashInKey(key))) && !to.hasFile(key))
      if (const auto bytes = from.read(key)) to.write(key, *bytes);
    progress.advance();
  }
}

std::vector<std::string> unusedResults(const Path& studyFile, const Study& study) {
  const ResultStore store = ResultStore::of(studyFile);
  std::vector<std::string> keys = store.keys();
  dropUsed(keys, study, store);
  for (const Path& file : {studyFile, ResultStore::namesakeOf(studyFile)})
    if (isStudyFile(file)) dropUsed(keys, loadStudy(file), store);
  return keys;
}

}  // namespace logodds
