#include "core/formats/file_kind.h"

#include <algorithm>

#include "core/formats/alignments/pair_table.h"
#include "core/formats/hit_table.h"
#include "core/formats/matrices/matrix_grid.h"
#include "core/formats/matrices/matrix_reader.h"
#include "core/formats/matrices/model_file.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/formats/sequences/sequence_formats.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/folders.h"
#include "core/io/text.h"

namespace logodds {
namespace {

bool startsAlignedFasta(const LineReader& lines) {
  std::vector<size_t> lengths;
  for (std::string_view text = lines.start(); !text.empty();) {
    const std::string_view line = trimmed(takeField(text, '\n'));
    if (line.starts_with('>')) {
      lengths.push_back(0);
    } else if (!lengths.empty() && !line.starts_with(';')) {
      if (line.find_first_of("-.~") != std::string_view::npos) return true;
      lengths.back() += std::ranges::count_if(line, isLetter);
    }
  }
  if (lines.start().size() > 60'000 && !lengths.empty()) lengths.pop_back();  // it may go on
  return hasA3mExtension(lines.name()) ||
         (lengths.size() > 1 && std::ranges::count(lengths, lengths[0]) == std::ssize(lengths));
}

/// JSON, unless its first key is a residue, as a matrix's is.
bool startsStudy(std::string_view text) {
  if (!text.substr(std::min(text.size(), text.find_first_not_of(" \t\n"))).starts_with('{')) return false;
  takeField(text, '"');
  return letterOfCell(takeField(text, '"')) == 0;
}

FileKind kindOfText(const LineReader& lines) {
  const std::string_view start = lines.start();
  const std::string folder = '/' + lines.place().subfolder;
  if (contains(folder, "/in/") || contains(folder, "/ref/")) return FileKind::References;
  if (!lines.place().isInFolder && startsStudy(start)) return FileKind::Study;
  if (startsModel(start)) return FileKind::Model;
  if (startsMatrix(start)) return FileKind::Matrix;
  if (startsHitTable(start) && !startsPairTable(start)) return FileKind::Hits;
  refuseCompanionFile(lines);
  switch (sequenceFormatOf(lines)) {
    case SequenceFormat::Fasta:
      return startsAlignedFasta(lines) ? FileKind::Alignments : FileKind::Sequences;
    case SequenceFormat::SwissProt:
    case SequenceFormat::GenPept:
    case SequenceFormat::Table:
      return FileKind::Sequences;
    case SequenceFormat::BareResidues:
      return contains(start, "-") ? FileKind::Alignments : FileKind::Sequences;
    default:
      return FileKind::Alignments;
  }
}

}  // namespace

FileKind kindOfFile(const Path& path) {
  namespace fs = std::filesystem;
  if (std::error_code ignored;
      fs::is_directory(path / "in", ignored) && fs::is_directory(path / "ref", ignored))
    return FileKind::References;
  Progress progress;
  FileKind kind{};
  const auto look = [&](const LineReader& lines) {
    kind = kindOfText(lines);
    throw Cancelled();
  };
  try {
    forEachFile({path}, {}, progress, look, [](const std::string&) { return true; });
  } catch (const Cancelled&) {  // the first file of a known kind decides
  }
  return kind;
}

Alphabet alphabetOfFile(const Path& path, const AlphabetChoice& choice) {
  if (choice.stated) return *choice.stated;
  if (std::error_code ignored; std::filesystem::is_other(path, ignored)) return {};  // a pipe is read once
  Alphabet alphabet;
  Progress progress;
  const auto look = [&](const Sequence& first) {
    alphabet = first.alphabet;
    throw Cancelled();
  };
  try {
    forEachSequence(path, progress, look, choice);
  } catch (const UnknownAlphabet&) {
    throw;
  } catch (const Error&) {
  } catch (const Cancelled&) {
  }
  return alphabet;
}

}  // namespace logodds
