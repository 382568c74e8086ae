#include "core/evaluate/benchmark_labels.h"

#include <set>
#include <unordered_map>

#include "core/base/error.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// Two pieces of one protein agree from where the later one starts to where the earlier one ends. A common
/// tag or a conserved motif does not, and names, which are spelt in many ways, are not needed.
bool arePiecesOfOneProtein(std::string_view restOfEarlier, std::string_view later) {
  constexpr size_t kFewestKindsOfResidue = 8;
  const std::string_view common = later.substr(0, restOfEarlier.size());
  return restOfEarlier.starts_with(common) &&
         std::set(common.begin(), common.end()).size() >= kFewestKindsOfResidue;
}

std::vector<std::pair<int, int>> superfamiliesSharingResidues(const Library& library, Progress& progress) {
  constexpr size_t kFewestShared = 20;
  const std::vector<int>& superfamilyOf = library.labels.superfamilyOf;
  std::unordered_map<std::string_view, std::vector<size_t>> byStart;
  for (size_t place = 0; place < superfamilyOf.size(); ++place)
    if (const std::string_view residues = library.sequences[place].residues;
        superfamilyOf[place] != Labels::kUnknown && residues.size() >= kFewestShared)
      byStart[residues.substr(0, kFewestShared)].push_back(place);

  std::set<std::pair<int, int>> pairs;
  for (size_t place = 0; place < superfamilyOf.size(); ++place) {
    progress.check();
    if (superfamilyOf[place] == Labels::kUnknown) continue;
    for (std::string_view rest = library.sequences[place].residues; rest.size() >= kFewestShared;
         rest.remove_prefix(1)) {
      const auto starting = byStart.find(rest.substr(0, kFewestShared));
      if (starting == byStart.end()) continue;
      for (const size_t other : starting->second)
        if (superfamilyOf[other] != superfamilyOf[place] &&
            arePiecesOfOneProtein(rest, library.sequences[other].residues))
          pairs.insert(std::minmax(superfamilyOf[place], superfamilyOf[other]));
    }
  }
  return {pairs.begin(), pairs.end()};
}

bool canErr(const Labels& labels, SameFold sameFold) {
  std::vector<uint32_t> representatives;
  std::set<int> seen{Labels::kUnknown};
  for (uint32_t place = 0; place < labels.superfamilyOf.size(); ++place) {
    if (!seen.insert(labels.superfamilyOf[place]).second) continue;
    for (const uint32_t other : representatives)
      if (verdictOf({place, other}, labels, sameFold) == Verdict::Error) return true;
    representatives.push_back(place);
  }
  return false;
}

}  // namespace

bool hasScopNames(const Library& library) {
  return std::ranges::all_of(library.sequences, [](const Sequence& sequence) {
    const std::string_view name = std::string_view(sequence.name).substr(0, sequence.name.find('/'));
    return name.size() >= 7 && name.size() <= 8 && contains("deg", name.substr(0, 1)) && isDigit(name[1]);
  });
}

Labels benchmarkLabels(const Library& library, SameFold sameFold, Progress& progress) {
  const auto refuse = [&](const Message& cause) { throw Error(library.name, 0, cause); };
  Labels labels = library.labels;
  std::vector<size_t> sizes = superfamilySizes(labels);
  std::erase(sizes, 0);
  if (sizes.empty())
    refuse(
        Message::tr("no sequence has a label, so homologs cannot be told from errors. Give a table "
                    "of labels, or use headers such as ASTRAL's"));
  if (std::ranges::max(sizes) < 2)
    refuse(Message::tr("no two sequences share a label, so there are no homologs to find"));
  if (sizes.size() == 1)
    refuse(Message::tr("there is only one label, so no hit can be an error. Add other superfamilies"));
  if (!hasScopNames(library)) labels.sharingResidues = superfamiliesSharingResidues(library, progress);
  if (!canErr(labels, sameFold))
    refuse(
        Message::tr("its superfamilies share residues, or a fold whose hits are ignored, so no hit can be "
                    "an error. Add other superfamilies"));
  if (!labels.sharingResidues.empty()) {
    const auto [one, other] = labels.sharingResidues.front();
    progress.note(
        Message::tr("%1: pairs of families that share residues, and so are not each other's errors: "
                    "%2, the first being %3 and %4")
            .with(library.name, labels.sharingResidues.size(), labels.superfamilyNames[one],
                  labels.superfamilyNames[other]));
  }
  return labels;
}

bool hasBoth(const Labels& labels, const SuperfamilyPair& pair) {
  return std::ranges::count(labels.superfamilyNames, pair.first) > 0 &&
         std::ranges::count(labels.superfamilyNames, pair.second) > 0;
}

void markRelated(Labels& labels, std::span<const SuperfamilyPair> pairs, SameFold sameFold) {
  const auto numberOf = [&](const std::string& name) {
    const auto found = std::ranges::find(labels.superfamilyNames, name);
    if (found == labels.superfamilyNames.end())
      throw UsageError(Message::tr("The library has no superfamily \"%1\" to mark as related").with(name));
    return static_cast<int>(found - labels.superfamilyNames.begin());
  };
  for (const auto& [one, other] : pairs) {
    if (one == other)
      throw UsageError(Message::tr("%1 can only be related to another superfamily").with(one));
    labels.related.emplace_back(std::minmax({numberOf(one), numberOf(other)}));
  }
  std::ranges::sort(labels.related);
  if (!pairs.empty() && !canErr(labels, sameFold))
    throw UsageError(Message::tr("With these superfamilies marked as related, no hit can be an error"));
}

}  // namespace logodds
