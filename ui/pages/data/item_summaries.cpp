#include "ui/pages/data/item_summaries.h"

#include "core/evaluate/reference_sets.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/study/run/library_cache.h"
#include "ui/state/data_watch.h"
#include "ui/state/study_choices.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

QString withAlphabet(Alphabet alphabet, const QString& summary) {
  return alphabet.isProtein() ? summary : toQt(alphabet.title()) + QStringLiteral(" · ") + summary;
}

}  // namespace

QString ItemSummaries::of(StudyPart part, const std::string& name) {
  const Study& study = workspace_.document.study();
  const auto contest = [](const Names& matrices, const Names& data) {
    return tr("Matrices: %1 · on %2").arg(countText(matrices.size()), toQt(data).join(", "));
  };
  switch (part) {
    case StudyPart::Alignments:
      return ofFiles(part, name, [source = *findNamed(study.alignments, name)](Progress& progress) {
        double families = 0;
        double rows = 0;
        const auto count = [&](const Alignment& family) {
          ++families;
          rows += static_cast<double>(family.rowCount());
        };
        forEachAlignedFamily(pathsOf(source), count, progress, familyLetters(source.options));
        return withAlphabet(source.options.alphabet.value_or(Alphabet()),
                            tr("Families: %1 · Sequences: %2").arg(countText(families), countText(rows)));
      });
    case StudyPart::Library:
      return ofFiles(part, name, [source = *findNamed(study.libraries, name)](Progress& progress) {
        Progress unheard;  // nobody can act on remarks about the built-in libraries
        const auto library = loadLibrary(source, isOwn(source) ? progress : unheard);
        const QString size = countText(library->sequences.size());
        const size_t groups = library->labels.superfamilyNames.size();
        return withAlphabet(source.alphabet,
                            groups == 0
                                ? tr("Sequences: %1 · no labels").arg(size)
                                : tr("Sequences: %1 · Labelled families: %2").arg(size, countText(groups)));
      });
    case StudyPart::Reference:
      return ofFiles(part, name, [source = *findNamed(study.references, name)](Progress& progress) {
        return withAlphabet(
            source.alphabet,
            tr("Sets: %1")
                .arg(countText(readReferenceSets(source.data.path, progress, {source.alphabet}).size())));
      });
    case StudyPart::OutsideHits:
      return tr("A search of %1 against itself").arg(toQt(findNamed(study.outsideHits, name)->library));
    case StudyPart::Matrix:
      return withAlphabet(findNamed(study.matrices, name)->alphabet,
                          ofMatrix(*findNamed(study.matrices, name)));
    case StudyPart::SearchBenchmark: {
      const SearchBenchmark& benchmark = *findNamed(study.searchBenchmarks, name);
      return contest(benchmark.matrices, benchmark.libraries);
    }
    case StudyPart::AlignmentBenchmark: {
      const AlignmentBenchmark& benchmark = *findNamed(study.alignmentBenchmarks, name);
      return contest(benchmark.matrices, benchmark.references);
    }
    case StudyPart::LiteratureBenchmark: {
      const LiteratureBenchmark& benchmark = *findNamed(study.literatureBenchmarks, name);
      return contest(benchmark.matrices, benchmark.libraries);
    }
  }
  return {};
}

QString ItemSummaries::ofMatrix(const StudyMatrix& matrix) {
  QStringList parts{!matrix.isImported()        ? tr("Derived here")
                    : isMatrixName(matrix.name) ? tr("Published")
                                                : tr("Imported or edited"),
                    toQt(titleOf(matrix))};
  if (matrix.entropy) parts << tr("%1 bits per aligned pair").arg(numberText(*matrix.entropy, 2, 'f'));
  parts.removeAll(QString());
  return parts.join(" · ");
}

QString ItemSummaries::ofFiles(StudyPart part, const std::string& name,
                               std::function<QString(Progress&)> count) {
  QString key = QString::number(static_cast<int>(part));
  for (const DataFile& file : filesOfItem(workspace_.document.study(), part, name))
    key += pathToQt(file.path) + toQt(file.checksum);
  const Study& study = workspace_.document.study();
  if (part == StudyPart::Library) key += toQt(findNamed(study.libraries, name)->alphabet.name());
  if (part == StudyPart::Reference) key += toQt(findNamed(study.references, name)->alphabet.name());
  if (part == StudyPart::Alignments) {
    const DerivationOptions& options = findNamed(study.alignments, name)->options;
    key += toQt(options.alphabet.value_or(Alphabet()).name()) + pathToQt(pathOf(options.lettersFrom));
  }
  if (known_.contains(key)) return known_[key];
  const auto remember = [this, key](const QString& summary) {
    known_[key] = summary;
    emit counted();
  };
  if (!counting_.isRunning())
    counting_.run(tr("Counting %1").arg(toQt(name)), Lane::Interactive, std::move(count), remember, remember);
  return tr("Counting…");
}

}  // namespace logodds
