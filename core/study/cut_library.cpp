#include "core/study/cut_library.h"

#include <fmt/format.h>

#include "core/base/error.h"
#include "core/evaluate/library_split.h"
#include "core/formats/fasta_writer.h"
#include "core/search/identity_filter.h"
#include "core/study/benchmark_library.h"
#include "core/study/study_data.h"

namespace logodds {

LibrarySource writeCutLibrary(const LibrarySource& source, double maxPercent, const Path& file,
                              Progress& progress) {
  if (resolvedPath(file) == source.sequences.path)
    throw Error(file.string(), 0, Message::tr("is the library itself; choose another name"));
  const Library whole = readUnchanged(source, progress);
  const Library cut = subsetOf(whole, cutToIdentity(whole.sequences, maxPercent, progress));
  progress.note(Message::tr("%1 of the %2 sequences of %3 remain at %4% identity")
                    .with(cut.sequences.size(), whole.sequences.size(), source.name, maxPercent));
  std::string labels;
  for (size_t place = 0; place < cut.sequences.size(); ++place)
    if (const int superfamily = cut.labels.superfamilyOf[place]; superfamily != Labels::kUnknown)
      labels += fmt::format("{}\t{}\t{}\n", cut.sequences[place].name,
                            cut.labels.superfamilyNames[superfamily], cut.labels.foldOf[superfamily]);
  writeFile(file, fastaText(cut.sequences));
  LibrarySource written{.name = nameOfData(file), .sequences = dataFile(file)};
  if (!labels.empty()) {
    const Path table = file.string() + ".labels.tsv";
    writeFile(table, "name\tlabel\tfold\n" + labels);
    written.labels = dataFile(table);
  }
  return written;
}

}  // namespace logodds
