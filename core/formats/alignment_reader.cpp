#include "core/formats/alignment_reader.h"

#include "core/formats/sequence_formats.h"

namespace logodds {

void forEachAlignment(const std::vector<Path>& paths, const AlignmentSink& take, Progress& progress) {
  forEachFile(paths, Message::tr("Reading alignments"), progress,
              [&](LineReader& lines) { forEachAlignment(lines, take); });
}

void forEachAlignment(LineReader& lines, const AlignmentSink& take) {
  switch (sequenceFormatOf(lines)) {
    case SequenceFormat::Blocks:
      return readBlocks(lines, take);
    case SequenceFormat::Stockholm:
      return readStockholm(lines, take);
    case SequenceFormat::Phylip:
      return readPhylip(lines, take);
    case SequenceFormat::Fasta:
      return take(readAlignedFasta(lines));
    case SequenceFormat::Clustal:
      return take(readClustal(lines));
    case SequenceFormat::Msf:
      return take(readMsf(lines));
    case SequenceFormat::SwissProt:
      lines.failAt(0, Message::tr("these are Swiss-Prot entries, not an alignment; align them first"));
    case SequenceFormat::BareResidues:
      lines.failAt(0, Message::tr("these are residues without names, not an alignment; give each row a line "
                                  "\">name\" as in FASTA"));
  }
}

Alignment readAlignment(const Path& path, Progress& progress) {
  std::optional<Alignment> only;
  const auto keep = [&](Alignment&& alignment) {
    if (only)
      throw Error(path.string(), 0, Message::tr("there are several alignments in it, where one is needed"));
    only = std::move(alignment);
  };
  forEachAlignment({path}, keep, progress);
  return std::move(*only);
}

}  // namespace logodds
