#include "core/study/recipes/adjusted.h"

#include "core/formats/citations.h"
#include "core/matrix/adjustment.h"
#include "core/study/document/study_data.h"

namespace logodds {

Provenance Adjusted::provenance(const SubstitutionMatrix& matrix) const {
  Provenance provenance{
      matrix.source,
      matrix.training,
      Message::tr("%1, adjusted to the composition of %2").with(start, name),
      {Message::tr("%1 was adjusted to the composition of %2 (Yu et al. 2003).").with(start, name)},
      citations};
  provenance.citations.emplace_back(kYu2003);
  return provenance;
}

StudyMatrix adjustTo(const StudyMatrix& start, const LibrarySource& source, Progress& progress) {
  const Provenance before = start.provenance();
  StudyMatrix matrix{adjustedToFile(start, source.sequences.path, source.name, progress, source.alphabet),
                     Adjusted{source.name, {source.sequences}, start.name, before.citations}, start.gaps};
  requireUnchanged(source.sequences);
  matrix.training = before.training;
  return matrix;
}

}  // namespace logodds
