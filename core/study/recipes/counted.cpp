#include "core/study/recipes/counted.h"

#include "core/base/error.h"
#include "core/derive/series.h"
#include "core/study/document/study_data.h"

namespace logodds {

Provenance Counted::provenance(const SubstitutionMatrix& /*matrix*/) const {
  const Rules& rules = rulesOf(options.method);
  Message origin = options.threshold == kNoClustering
                       ? Message::tr("%1 without clustering, from %2").with(rules.name, name)
                       : Message::tr("%1 at %2% from %3").with(rules.name, options.threshold, name);
  if (!options.leftOut.empty())
    origin = Message::tr("%1, families left out: %2").with(origin, options.leftOut.size());
  if (options.lettersFrom)
    origin = Message::tr("%1, in the letters of %2").with(origin, nameOfData(options.lettersFrom->path));
  if (options.pseudocounts)
    origin = Message::tr("%1, with %2 pseudocounts").with(origin, *options.pseudocounts);
  const Message method = Message::tr("Matrices were derived from %1 by the %2 method (%3).")
                             .with(name, rules.name, rules.authors);
  return {name, {files, options.leftOut}, origin, {method}, {std::string(rules.citation)}};
}

std::vector<StudyMatrix> deriveRange(AlignmentSource source, Method method,
                                     const std::vector<int>& thresholds, Progress& progress) {
  source.options.method = method;
  for (const int threshold : thresholds) {
    source.options.threshold = threshold;
    validate(source.options);
  }
  const Series series = deriveSeries(pathsOf(source), source.options, progress);
  for (const DataFile& file : source.files) requireUnchanged(file);
  if (source.options.lettersFrom) requireUnchanged(*source.options.lettersFrom);
  std::vector<StudyMatrix> matrices;
  for (const int threshold : thresholds) {
    if (!series.entropyAt(threshold)) {
      progress.note(Message::tr("%1 yields no matrix at %2%").with(source.name, threshold));
      continue;
    }
    source.options.threshold = threshold;
    matrices.push_back(
        {series.matrixAt(threshold, source.options.scale, source.options.pseudocounts), Counted{source}});
    matrices.back().name = derivedName(method, threshold, source.name);
    matrices.back().source = source.name;
  }
  if (matrices.empty())
    throw Error(Message::tr("%1 yields no matrix at any of these thresholds").with(source.name));
  return matrices;
}

void translateName(SubstitutionMatrix& matrix, const Message::Translator& translate) {
  matrix.name = Message::tr("%1 from %2")
                    .with(matrix.name.substr(0, matrix.name.find(' ')), matrix.source)
                    .text(translate);
}

}  // namespace logodds
