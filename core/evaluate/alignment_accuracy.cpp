#include "core/evaluate/alignment_accuracy.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <unordered_map>

#include "core/base/error.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr uint32_t kUnaligned = std::numeric_limits<uint32_t>::max();

bool isUpperCase(char letter) {
  return letter == upperCase(letter);
}

Placement placementOfRows(const Alignment& alignment) {
  Placement placement{.columnOf = std::vector<std::vector<uint32_t>>(alignment.rowCount()),
                      .width = alignment.width()};
  for (size_t row = 0; row < alignment.rowCount(); ++row)
    for (uint32_t column = 0; const char letter : alignment.row(row)) {
      if (letter != '-') placement.columnOf[row].push_back(isUpperCase(letter) ? column : kUnaligned);
      ++column;
    }
  return placement;
}

[[noreturn]] void refuseResidues(const Sequence& inReference, const Sequence& given) {
  const auto [expected, found] = std::ranges::mismatch(inReference.residues, given.residues);
  if (expected == inReference.residues.end() || found == given.residues.end())
    throw Error(Message::tr("Sequence %1 has %2 residues, but %3 in the reference")
                    .with(headerOf(given), given.residues.size(), inReference.residues.size()));
  throw Error(Message::tr("Sequence %1 has %2 at position %3, but %4 in the reference")
                  .with(headerOf(given), *found, found - given.residues.begin() + 1, *expected));
}

/// Of sequences with one header, a row takes the first that is left and has its residues.
std::vector<size_t> matchRows(const Sequences& rows, const Sequences& sequences) {
  std::unordered_map<std::string, std::vector<size_t>> unmatched;
  for (size_t index = 0; index < sequences.size(); ++index)
    unmatched[headerOf(sequences[index])].push_back(index);
  std::vector<size_t> matches;
  for (const Sequence& row : rows) {
    std::vector<size_t>& named = unmatched[headerOf(row)];
    if (named.empty())
      throw Error(Message::tr("Sequence %1 of the reference is not among those aligned").with(headerOf(row)));
    const auto same =
        std::ranges::find_if(named, [&](size_t index) { return sequences[index].residues == row.residues; });
    if (same == named.end()) refuseResidues(row, sequences[named.front()]);
    matches.push_back(*same);
    named.erase(same);
  }
  return matches;
}

}  // namespace

Sequences sequencesOf(const Alignment& alignment) {
  Sequences sequences(alignment.rowCount());
  for (size_t row = 0; row < sequences.size(); ++row) {
    std::string_view header = alignment.rowName(row);
    sequences[row].name = takeWord(header);
    sequences[row].description = trimmed(header);
    sequences[row].residues = upperCased(alignment.row(row));
    std::erase(sequences[row].residues, '-');
    respell(sequences[row].residues, alignment.alphabet);
    sequences[row].alphabet = alignment.alphabet;
  }
  return sequences;
}

AnswerKey::AnswerKey(const Alignment& reference, const Sequences& sequences)
    : sequenceOfRow_(matchRows(sequencesOf(reference), sequences)) {
  std::vector<uint32_t> positions(reference.rowCount());
  std::vector<Residue> core;
  for (size_t column = 0; column < reference.width(); ++column) {
    core.clear();
    std::optional<size_t> lowerCaseRow;
    for (size_t row = 0; row < reference.rowCount(); ++row) {
      const char letter = reference.row(row)[column];
      if (letter == '-') continue;
      if (isUpperCase(letter) || isDigit(letter))
        core.push_back({static_cast<uint32_t>(sequenceOfRow_[row]), positions[row]});
      else if (!lowerCaseRow)
        lowerCaseRow = row;
      ++positions[row];
    }
    if (lowerCaseRow && !core.empty())
      throw Error(Message::tr("Column %1 of the reference is upper case in %2 but lower case in %3")
                      .with(column + 1, headerOf(sequences[core.front().sequence]),
                            reference.rowName(*lowerCaseRow)));
    if (core.size() >= 2) columns_.push_back({column, core});
  }
}

Accuracy AnswerKey::score(const Placement& test) const {
  if (columns_.empty()) return {};
  struct Group {
    uint32_t core = kUnaligned;
    uint32_t size = 0;
  };
  std::vector<Group> groups(test.width);  // by test column, the residues it has of the latest core column
  uint64_t pairs = 0;
  uint64_t alignedPairs = 0;
  size_t wholeColumns = 0;
  for (uint32_t core = 0; core < columns_.size(); ++core) {
    const std::vector<Residue>& residues = columns_[core].residues;
    uint64_t aligned = 0;
    for (const auto [sequence, position] : residues) {
      const uint32_t column = test.columnOf[sequence][position];
      if (column == kUnaligned) continue;
      const uint32_t before = groups[column].core == core ? groups[column].size : 0;
      groups[column] = {core, before + 1};
      aligned += before;
    }
    const uint64_t possible = residues.size() * (residues.size() - 1) / 2;
    pairs += possible;
    alignedPairs += aligned;
    wholeColumns += aligned == possible ? 1 : 0;
  }
  return {.q = static_cast<double>(alignedPairs) / static_cast<double>(pairs),
          .tc = static_cast<double>(wholeColumns) / static_cast<double>(columns_.size())};
}

Accuracy AnswerKey::score(const Alignment& test) const {
  return score(placementOfRows(test));
}

AnswerKey::Mistakes AnswerKey::mistakes(const Alignment& test) const {
  const Placement placement = placementOfRows(test);
  const auto columnOf = [&](Residue residue) {
    return placement.columnOf[residue.sequence][residue.position];
  };
  Mistakes mistakes;
  std::vector<bool> wrong(test.width());
  for (const auto& [column, residues] : columns_) {
    const auto [first, last] = std::ranges::minmax(residues, {}, columnOf);
    if (columnOf(first) == columnOf(last) && columnOf(last) != kUnaligned) continue;
    mistakes.inReference.push_back(column);
    for (const Residue residue : residues)
      if (columnOf(residue) != kUnaligned) wrong[columnOf(residue)] = true;
  }
  for (size_t column = 0; column < wrong.size(); ++column)
    if (wrong[column]) mistakes.inTest.push_back(column);
  return mistakes;
}

std::vector<size_t> differingColumns(const Alignment& one, const Alignment& other) {
  // A column is the same in both if its residues all go to one column there, and that has no others.
  std::vector<uint32_t> partner(one.width(), kUnaligned);
  std::vector<bool> split(one.width());
  std::vector<size_t> sizes(one.width());
  std::vector<size_t> otherSizes(other.width());
  for (size_t row = 0; row < one.rowCount(); ++row) {
    size_t there = 0;
    for (size_t column = 0; column < one.width(); ++column) {
      if (one.row(row)[column] == '-') continue;
      there = other.row(row).find_first_not_of('-', there);
      if (sizes[column]++ == 0) partner[column] = there;
      if (partner[column] != there) split[column] = true;
      ++otherSizes[there++];
    }
  }
  std::vector<size_t> differing;
  for (size_t column = 0; column < one.width(); ++column)
    if (sizes[column] > 0 && (split[column] || sizes[column] != otherSizes[partner[column]]))
      differing.push_back(column);
  return differing;
}

}  // namespace logodds
