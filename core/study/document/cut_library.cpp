#include "core/study/document/cut_library.h"

#include <fmt/format.h>

#include "core/evaluate/library_split.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/io/input_guard.h"
#include "core/search/identity_filter.h"
#include "core/study/document/study_data.h"

namespace logodds {

LibrarySource writeCutLibrary(const LibrarySource& source, double maxPercent, const Path& file,
                              Progress& progress, const std::optional<AlphabetChoice>& alphabet) {
  const Path table = file.string() + ".labels.tsv";
  const Library whole = readLibrary(source.sequences.path, pathOf(source.labels), progress,
                                    alphabet.value_or(AlphabetChoice{source.alphabet}));
  requireReplaceable(file);
  requireReplaceable(table);
  const Library cut = subsetOf(whole, cutToIdentity(whole.sequences, maxPercent, progress));
  progress.note(Message::tr("%1 of the %2 sequences of %3 remain at %4% identity")
                    .with(cut.sequences.size(), whole.sequences.size(), source.name, maxPercent));
  const bool hasFolds = !std::ranges::all_of(cut.labels.foldNames, &std::string::empty);
  const auto foldOf = [&](int superfamily) {
    const int fold = cut.labels.foldOf[superfamily];
    return hasFolds ? cut.labels.foldNames[fold] : std::to_string(fold);
  };
  std::string labels;
  for (size_t place = 0; place < cut.sequences.size(); ++place)
    if (const int superfamily = cut.labels.superfamilyOf[place]; superfamily != Labels::kUnknown)
      labels += fmt::format("{}\t{}\t{}\n", cut.sequences[place].name,
                            cut.labels.superfamilyNames[superfamily], foldOf(superfamily));
  const auto write = [](const Path& path, const std::string& text) {
    writeFile(path, text);
    return DataFile{resolvedPath(path), checksumOfBytes(text)};  // a pipe cannot be read back
  };
  LibrarySource written{.name = nameOfData(file),
                        .sequences = write(file, fastaText(cut.sequences)),
                        .alphabet = alphabetOf(whole.sequences)};
  std::error_code ignored;
  if (!labels.empty() && !std::filesystem::is_other(file, ignored))
    written.labels = write(table, "name\tlabel\tfold\n" + labels);
  return written;
}

}  // namespace logodds
