#include "core/evaluate/reference_sets.h"

#include <map>

#include "core/base/parallel.h"
#include "core/formats/alignment_reader.h"
#include "core/formats/sequence_reader.h"

namespace logodds {
namespace {

ReferenceSets readPairedFolders(const Path& inputFolder, const Path& referenceFolder, Progress& progress) {
  const std::vector<Path> inputs = filesOf({inputFolder});
  const std::vector<Path> references = filesOf({referenceFolder});
  const auto stemOf = [](const Path& file, const Path& folder) {
    return file.parent_path().lexically_relative(folder) / nameOfFile(file);
  };
  std::multimap<Path, Path> byStem;
  for (const Path& file : references) byStem.emplace(stemOf(file, referenceFolder), file);

  ReferenceSets sets(inputs.size());
  progress.begin(Message::tr("Reading the reference alignments"), static_cast<double>(inputs.size()));
  parallelFor(inputs.size(), progress, [&](size_t index) {
    Path reference = referenceFolder / inputs[index].lexically_relative(inputFolder);
    if (!std::filesystem::exists(reference)) {
      const Path stem = stemOf(inputs[index], inputFolder);
      if (byStem.count(stem) != 1)
        throw Error(inputs[index].string(), 0,
                    Message::tr("There is no reference of this name in %1").with(referenceFolder.string()));
      reference = byStem.find(stem)->second;
    }
    Progress reading(progress, 1);
    sets[index] = readReference(reference, readSequences(inputs[index], reading), reading);
    sets[index].name = inputs[index].lexically_relative(inputFolder).string();
  });
  if (references.size() > inputs.size())
    progress.note(Message::tr("References with no sequences in %1, which are left out: %2")
                      .with(inputFolder.string(), references.size() - inputs.size()));
  return sets;
}

ReferenceSet realignable(const Alignment& family) {
  ReferenceSet set{.name = family.name};
  for (size_t row = 0; row < family.rowCount(); ++row)
    if (family.row(row).find_first_not_of('-') != std::string_view::npos)
      set.reference.addRow(family.rowName(row), family.row(row));
  set.sequences = sequencesOf(set.reference);
  requireAlignable(set.sequences);
  set.key = AnswerKey(set.reference, set.sequences);
  if (set.key.coreColumnCount() == 0) throw Error(Message::tr("It has no upper-case column of two residues"));
  return set;
}

ReferenceSets readDatabase(const Path& path, Progress& progress) {
  ReferenceSets sets;
  size_t leftOut = 0;
  Message firstCause;
  const auto take = [&](Alignment&& family) {
    try {
      sets.push_back(realignable(family));
    } catch (const Error& error) {
      if (leftOut++ == 0) firstCause = Error(family.name, 0, error.message()).message();
    }
  };
  forEachAlignment({path}, take, progress);
  if (leftOut > 0)
    progress.note(Message::tr("Families that cannot be scored and are left out: %1. The first is %2")
                      .with(leftOut, firstCause));
  return sets;
}

}  // namespace

ReferenceSet readReference(const Path& path, Sequences sequences, Progress& progress) {
  ReferenceSet set{.name = nameOfFile(path),
                   .sequences = std::move(sequences),
                   .reference = readAlignment(path, progress)};
  try {
    set.key = AnswerKey(set.reference, set.sequences);
  } catch (const Error& error) {
    throw Error(path.string(), 0, error.message());
  }
  if (set.key.coreColumnCount() == 0)
    progress.note(
        Message::tr("%1 has no upper-case column of two residues, so it scores 0").with(path.string()));
  return set;
}

ReferenceSets readReferenceSets(const Path& path, Progress& progress) {
  const bool hasInputs = std::filesystem::is_directory(path / "in");
  if (hasInputs != std::filesystem::is_directory(path / "ref"))
    throw Error(path.string(), 0, Message::tr("A benchmark folder needs both in/ and ref/"));
  ReferenceSets sets =
      hasInputs ? readPairedFolders(path / "in", path / "ref", progress) : readDatabase(path, progress);
  if (sets.empty()) throw Error(path.string(), 0, Message::tr("There is no alignment to score against"));
  return sets;
}

}  // namespace logodds
