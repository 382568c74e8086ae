#include "core/study/recipes/counted.h"

#include "core/base/decimal.h"
#include "core/base/error.h"
#include "core/base/prose.h"
#include "core/derive/block.h"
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
  return {
      name, {files, options.leftOut}, origin, methodsAt({options.threshold}), {std::string(rules.citation)}};
}

std::vector<Message> Counted::methodsAt(const std::vector<int>& thresholds) const {
  const Rules& rules = rulesOf(options.method);
  Message source = Message::tr("the alignments of %1").with(name);
  if (families && sequences)
    source = (*families == 1 ? Message::tr("%1 (one family, %3 sequences)")
                             : Message::tr("%1 (%2 families, %3 sequences)"))
                 .with(source, countMessage(*families), countMessage(*sequences));
  std::vector<int> percentages = thresholds;
  const bool hasUnclustered = std::erase(percentages, kNoClustering) > 0;
  Message clustering =
      Message::tr("with sequences clustered at %1% identity").with(numbersInProse(percentages));
  if (hasUnclustered)
    clustering = percentages.empty() ? Message::tr("without clustering")
                                     : Message::tr("%1 and without clustering").with(clustering);
  std::vector<Message> sentences{
      (thresholds.size() == 1 ? Message::tr("A matrix was derived from %1 by the %2 method (%3), %4.")
                              : Message::tr("Matrices were derived from %1 by the %2 method (%3), %4."))
          .with(source, rules.name, rules.authors, clustering)};
  if (!rules.usesWholeFamilies)
    sentences.push_back(
        Message::tr("For %1, gapped alignments were cut into gap-free blocks of at least %2 columns.")
            .with(rules.name, options.minWidth));
  if (!options.leftOut.empty())
    sentences.push_back(
        Message::tr("These families of %1 were left out: %2.").with(name, listInProse(options.leftOut)));
  if (options.lettersFrom)
    sentences.push_back(Message::tr("The letters that %1 has at the aligned positions were counted.")
                            .with(nameOfData(options.lettersFrom->path)));
  if (options.pseudocounts)
    sentences.push_back(
        Message::tr("The counts were smoothed with %1 pseudocounts.").with(*options.pseudocounts));
  return sentences;
}

std::vector<StudyMatrix> deriveRange(AlignmentSource source, Method method,
                                     const std::vector<int>& thresholds, Progress& progress) {
  source.options.method = method;
  for (const int threshold : thresholds) {
    source.options.threshold = threshold;
    validate(source.options);
  }
  Intake counted;
  const Series series = deriveSeries(pathsOf(source), source.options, progress, &counted);
  requireUnchanged(source);
  std::vector<StudyMatrix> matrices;
  for (const int threshold : thresholds) {
    if (!series.entropyAt(threshold)) {
      progress.note(Message::tr("%1 yields no matrix at %2%").with(source.name, threshold));
      continue;
    }
    source.options.threshold = threshold;
    matrices.push_back({series.matrixAt(threshold, source.options.scale, source.options.pseudocounts),
                        Counted{source, counted.families, counted.rows}});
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
