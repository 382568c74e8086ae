#include "core/formats/alignments/letter_track.h"

#include "core/base/decimal.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/text.h"

namespace logodds {

LetterTrack::LetterTrack(const Path& file, const AlphabetChoice& alphabet, Progress& progress)
    : file_(file.string()), sequences_(readSequences(file, progress, alphabet)) {
  // A label may follow a name, as in "d1a0pa1/a.60.9.1".
  for (const bool isWhole : {true, false}) {
    decltype(byName_) names;
    for (const Sequence& sequence : sequences_) {
      const std::string_view name =
          std::string_view(sequence.name).substr(0, isWhole ? std::string::npos : sequence.name.find('/'));
      const auto [known, isNew] = names.emplace(name, &sequence);
      if (!isNew && known->second && known->second->residues != sequence.residues) known->second = nullptr;
    }
    byName_.merge(names);
  }
}

std::string_view LetterTrack::lettersOfRow(std::string_view name, size_t residues) const {
  auto found = byName_.find(name);
  std::optional<size_t> start, end;
  if (const size_t slash = name.rfind('/'); found == byName_.end() && slash != std::string_view::npos) {
    std::string_view range = name.substr(slash + 1);
    start = parseCount(takeField(range, '-'));
    end = parseCount(range);
    found = byName_.find(name.substr(0, slash));
  }
  if (found == byName_.end()) return {};
  if (!found->second)
    throw Error(file_, 0, Message::tr("several sequences are named %1").with(excerpt(found->first)));
  const std::string_view letters = found->second->residues;
  if (letters.size() == residues && (!start || !end || start <= end)) return letters;
  if (!start || !end)
    throw Error(
        file_, 0,
        Message::tr(
            "%1 has %2 letters here and %3 residues in the alignment, which does not say where they start")
            .with(excerpt(name), letters.size(), residues));
  if (*start == 0 || *start > *end || *end > letters.size() || *end - *start + 1 != residues)
    throw Error(
        file_, 0,
        Message::tr("the row %1 has %2 residues, which do not fit these positions of the %3 letters here")
            .with(excerpt(name), residues, letters.size()));
  return letters.substr(*start - 1, residues);
}

void LetterTrack::translate(Alignment& family) {
  Alignment translated = family.withoutRows();
  translated.alphabet = alphabetOf(sequences_);
  std::string cells;
  for (size_t row = 0; row < family.rowCount(); ++row) {
    cells = family.row(row);
    const size_t residues = countWhere(cells, [](char cell) { return cell != '-'; });
    if (residues == 0) continue;
    const std::string_view name = firstWord(family.rowName(row)), letters = lettersOfRow(name, residues);
    if (letters.empty()) {
      if (dropped_++ == 0) firstDropped_ = excerpt(name);
      continue;
    }
    size_t next = 0;
    for (char& cell : cells) {
      if (cell == '-') continue;
      const char letter = letters[next++];
      // A digit has no small form, so it becomes an unknown letter that has.
      cell = cell < 'a' ? letter : isLetter(letter) ? static_cast<char>(letter | 0x20) : 'x';
    }
    translated.addRow(family.rowName(row), cells);
    ++kept_;
  }
  family = std::move(translated);
}

void LetterTrack::report(Progress& progress) const {
  if (kept_ == 0)
    throw Error(
        file_, 0,
        Message::tr("it has none of the aligned sequences: they have names such as \"%1\", and it has \"%2\"")
            .with(firstDropped_, excerpt(sequences_.front().name)));
  if (dropped_ > 0)
    progress.note(
        Message::tr("Rows left out because %1 does not have them: %2 of %3, the first being \"%4\".")
            .with(file_, countMessage(dropped_), countMessage(dropped_ + kept_), firstDropped_));
}

}  // namespace logodds
