#include "core/tune/checkpoint.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <sstream>

#include "core/base/error.h"

namespace logodds {
namespace {

/// Raise it with every change that alters the course of a tuning.
constexpr int kTuningVersion = 1;

/// Calls visit(numbers) for each list of the state, in the order of the file.
void forEachList(auto& state, const auto& visit) {
  visit(state.ascent.current.values);
  visit(state.ascent.meanSlope.values);
  visit(state.ascent.meanSquare.values);
  for (auto& round : state.rounds) {
    visit(round.mean.values);
    visit(round.found);
  }
}

}  // namespace

Checkpoint::Checkpoint(const Path& folder, const Library& library, const Scoring& startScoring,
                       const Parameters& start, uint64_t seed)
    : shape_(start) {
  if (folder.empty()) return;
  const Labels& labels = library.labels;
  std::string all =
      fmt::format("{} {} {} {} {} {} {} {} {} {}", kTuningVersion, seed, start.alphabet().definition(),
                  start.values, startScoring.gaps.open, startScoring.gaps.extend, labels.superfamilyOf,
                  labels.foldOf, labels.sharingResidues, labels.related);
  for (const ScoreRow& row : startScoring.table) all += fmt::format("{}", row);
  for (const Sequence& sequence : library.sequences) all += checksumOfBytes(sequence.residues);
  file_ = folder / (checksumOfBytes(all) + ".tuning");
}

std::optional<TuningState> Checkpoint::read() const {
  std::error_code ignored;
  if (file_.empty() || !std::filesystem::is_regular_file(file_, ignored)) return {};
  const std::string bytes = readFile(file_);
  const size_t end = bytes.find('\n');
  if (end == std::string::npos || bytes.substr(0, end) != checksumOfBytes(bytes.substr(end + 1))) return {};
  std::istringstream numbers(bytes.substr(end + 1));
  numbers.imbue(std::locale::classic());
  size_t count = 0;
  numbers >> count;
  TuningState state{Ascent(shape_), std::vector(count, TuningRound{shape_})};
  numbers >> state.ascent.caution;
  forEachList(state, [&](auto& list) {
    numbers >> count;
    list.resize(count);
    for (auto& number : list) numbers >> number;
  });
  return numbers ? std::optional(state) : std::nullopt;
}

void Checkpoint::write(const TuningState& state, Progress& progress) const {
  if (file_.empty()) return;
  std::string numbers = fmt::format("{} {}\n", state.rounds.size(), state.ascent.caution);
  forEachList(
      state, [&](const auto& list) { numbers += fmt::format("{} {}\n", list.size(), fmt::join(list, " ")); });
  try {
    makeFolder(file_.parent_path());
    AtomicFile file(file_, AtomicFile::Role::Cache);
    file.write(checksumOfBytes(numbers) + '\n' + numbers);
    file.commitUnsynced();
  } catch (const Error& error) {
    progress.note(
        Message::tr("This tuning cannot be resumed if it is interrupted. %1").with(error.message()));
  }
}

void Checkpoint::remove() const {
  std::error_code ignored;
  if (!file_.empty()) std::filesystem::remove(file_, ignored);
}

}  // namespace logodds
