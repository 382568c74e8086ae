#include "app/cli/alphabet_argument.h"
#include "app/cli/choices.h"
#include "app/cli/command.h"
#include "app/cli/derivation_arguments.h"
#include "app/cli/gap_grid_arguments.h"
#include "app/cli/iteration_arguments.h"
#include "app/cli/related_argument.h"
#include "app/cli/study_arguments.h"
#include "core/base/error.h"
#include "core/base/integer_range.h"
#include "core/derive/models/model_matrix.h"
#include "core/formats/file_kind.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "core/study/document/study_file.h"
#include "core/study/recipes/counted.h"
#include "core/study/run/library_cache.h"

namespace logodds {
namespace {

class StudyNewCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments all{
        study_.study(),
        {"--library", &libraries_, "Labelled sequences to search against themselves", "FILE"},
        {"--labels", &labels_, "A table of labels: one for all libraries, or one for each", "FILE"},
        {"--hits", &hits_, "Another program's search of the one library, to show beside ours", "FILE"},
        {"--references", &references_, "Reference alignments, for an alignment benchmark", "DIR"},
        {"--matrix", &matrices_, "Built-in names or files", "MATRIX"},
        {"--derived-from", &derivedFrom_, "The alignments behind matrix files whose source is not at hand",
         "FILE"},
        {"--alignments", &alignments_, "Derive more matrices from these", "FILE"},
        {"--method", &methods_, "How to derive them (default: corblosum)", "", false, methodChoices()},
        {"--thresholds", &thresholds_, "At which clustering thresholds (default: 62)", "RANGE"},
        {"--model", &models_, "More matrices from these models: Dayhoff, JTT, WAG, LG or files", "MODEL"},
        {"--pam", &pams_, "At which distances (default: 160)", "RANGE"},
        {"--adjust-to", &adjustTo_, "Also each matrix adjusted to the composition of these sequences",
         "FILE"},
        grid_.opens(),
        grid_.extends(),
        grid_.find(),
        {"--exhaustive", &search_.exhaustive, "Search every gap setting in full, in place of screening them"},
        {"--statistics", &statistics_, "How scores are ranked (default: checked)", "", false,
         choicesOf(kStatisticsNames)},
        {"--rounds", &rounds_, "Search rounds; 1,10 puts profile search beside plain search", "RANGE"},
        {"--epq", &search_.errorsPerQuery, "Errors per query at which coverage is compared", "X"},
        {"--same-fold", &sameFold_, "Hits between superfamilies of a fold", "", false,
         choicesOf(kSameFoldWords)},
        relatedArgument(related_),
        {"--normalisation", &normalisation_, "The coverage that decides", "", false,
         choicesOf(kNormalisationWords)},
        {"--bootstrap", &search_.bootstrap.rounds, "Bootstrap rounds", "N"},
        {"--seed", &seed_, "For the bootstrap and the preview", "N"},
        {"--literature", &isLiterature_,
         "Measure the literature filter on the libraries, in place of coverage"},
        {"--only-with-abstracts", &filter_.onlyWithAbstracts,
         "With --literature, a query needs four references that have an abstract"},
        {"--every-candidate", &filter_.everyCandidate,
         "With --literature, search with every entry that qualifies"},
        alphabet_.argument(),
        {"--letters-from", &lettersFrom_,
         "Count the letters that these sequences have for the rows of --alignments", "FILE"},
        study_.force()};
    iteration_.addAllButRoundsTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    if (rounds_.empty()) rounds_ = std::to_string(isLiterature_ ? IterationOptions().rounds : 1);
    checkUsage();
    Study study{.title = study_.file().stem().string()};
    search_.name = study.title;
    readSettings();
    addMatrices(study, alphabetOfData(libraries_.empty() ? references_[0] : libraries_[0]), progress);
    addLibraries(study);
    if (!related_.empty()) addMarks(study, progress);
    if (isLiterature_)
      study.literatureBenchmarks.push_back(literatureBenchmark());
    else if (!libraries_.empty())
      study.searchBenchmarks.push_back(search_);
    if (!references_.empty()) {
      AlignmentBenchmark benchmark{study.title, {}, search_.matrices, search_.gaps, search_.bootstrap};
      for (const std::string& path : references_)
        benchmark.references.push_back(
            addNamed(study.references, {nameOfData(path), dataFile(path), alphabetOfData(path)}));
      study.alignmentBenchmarks.push_back(std::move(benchmark));
    }
    output.print("{}\n", study_.create(study, progress).text());
  }

 private:
  void checkUsage() const {
    if (libraries_.empty() && references_.empty())
      throw UsageError(Message::tr("Give --library or --references"));
    if (matrices_.empty() && alignments_.empty() && models_.empty() && hits_.empty())
      throw UsageError(Message::tr("Give --matrix, --alignments or --model"));
    if (models_.empty() && !pams_.empty()) throw UsageError(Message::tr("--pam needs --model"));
    if (alignments_.empty() && !(methods_.empty() && thresholds_.empty()))
      throw UsageError(Message::tr("--method and --thresholds need --alignments"));
    if (alignments_.empty() && !lettersFrom_.empty())
      throw UsageError(Message::tr("--letters-from needs --alignments"));
    const auto isRanking = [](const std::string& name) { return std::ranges::count(kFitNames, name) == 0; };
    if (std::ranges::any_of(statistics_, isRanking) && parseIntegerRange(rounds_, "--rounds").front() > 1)
      throw UsageError(Message::tr("Two-way and neighbours are for plain search; add 1 to --rounds"));
    if (!labels_.empty() &&
        (libraries_.empty() || (labels_.size() > 1 && labels_.size() != libraries_.size())))
      throw UsageError(Message::tr("Give --labels once, or once for each library"));
    if (!hits_.empty() && libraries_.size() != 1)
      throw UsageError(Message::tr("--hits needs exactly one library"));
    if (iteration_.needsRounds() && parseIntegerRange(rounds_, "--rounds").back() == 1)
      throw UsageError(Message::tr("The options of a profile search need --rounds"));
    if (iteration_.sources({}).textFiles.size() > 1)
      throw UsageError(Message::tr("A study takes one file or folder of abstracts"));
    if (!isLiterature_ && (filter_.onlyWithAbstracts || filter_.everyCandidate))
      throw UsageError(Message::tr("--only-with-abstracts and --every-candidate need --literature"));
  }

  [[nodiscard]] LiteratureBenchmark literatureBenchmark() const {
    const std::vector<GapCosts> gaps = search_.gaps.settings({});
    if (libraries_.empty() || !hits_.empty() || search_.gaps.grows || gaps.size() > 1 ||
        search_.methods.size() > 1)
      throw UsageError(
          Message::tr("--literature needs --library, and takes one gap setting and one way of searching"));
    LiteratureBenchmark benchmark{search_.name, search_.libraries, search_.matrices, {}, filter_};
    if (search_.gaps != GapGrid()) benchmark.gaps = gaps[0];
    benchmark.options.iteration = search_.methods[0].iteration();
    if (const double drop = std::exchange(benchmark.options.iteration.drop, 0); drop > 0)
      benchmark.options.drops = {0, drop};
    return benchmark;
  }

  void readSettings() {
    if (methods_.empty()) methods_ = {"corblosum"};
    if (thresholds_.empty()) thresholds_ = "62";
    if (statistics_.empty()) statistics_ = {"checked"};
    search_.gaps = grid_.grid();
    search_.sameFold = chosen<SameFold>(kSameFoldWords, sameFold_);
    search_.normalisation = chosen<Normalisation>(kNormalisationWords, normalisation_);
    search_.bootstrap.seed = seed_;
    std::vector<Statistics> statistics;
    statistics.reserve(statistics_.size());
    for (const std::string& name : statistics_)
      statistics.push_back(chosen<Statistics>(kStatisticsNames, name));
    std::ranges::sort(statistics);
    search_.methods =
        searchMethods(statistics, parseIntegerRange(rounds_, "--rounds"), iteration_.options(Fit::Checked));
  }

  [[nodiscard]] Alphabet alphabetOfData(const Path& path) const {
    return alphabetOfFile(path, alphabet_.choice());
  }

  void addMatrices(Study& study, Alphabet alphabet, Progress& progress) {
    for (const std::string& name : matrices_)
      addNamed(study.matrices, {loadMatrix(name, progress, alphabet_.choice(alphabet))});
    if (!derivedFrom_.empty()) setLostSources(study);
    if (!alignments_.empty()) {
      AlignmentSource source{.name = nameOfData(alignments_[0])};
      for (const std::string& path : alignments_) source.files.push_back(dataFile(path));
      source.options.alphabet = alphabet.isProtein() ? alphabet_.stated() : alphabet;
      if (!lettersFrom_.empty()) source.options.lettersFrom = dataFile(lettersFrom_);
      for (const std::string& method : methods_)
        for (StudyMatrix& matrix : deriveRange(source, *methodNamed(method),
                                               parseIntegerRange(thresholds_, "--thresholds"), progress))
          addNamed(study.matrices, std::move(matrix));
      study.alignments.push_back(std::move(source));
    }
    for (const std::string& name : models_) {
      const SubstitutionModel model = loadModel(name, progress, alphabet);
      for (const int pam : parseIntegerRange(pams_.empty() ? "160" : pams_, "--pam"))
        addNamed(study.matrices, FromModel{model, pam / 100.0}.make());
    }
    if (!adjustTo_.empty()) {
      const LibrarySource sequences{.name = nameOfData(adjustTo_),
                                    .sequences = dataFile(adjustTo_),
                                    .alphabet = alphabetOfData(adjustTo_)};
      for (const StudyMatrix& matrix : std::vector(study.matrices))
        addNamed(study.matrices, adjustTo(matrix, sequences, progress));
    }
    for (const StudyMatrix& matrix : study.matrices) search_.matrices.push_back(matrix.name);
  }

  void setLostSources(Study& study) const {
    std::vector<DataFile> files;
    files.reserve(derivedFrom_.size());
    for (const std::string& path : derivedFrom_) files.push_back(dataFile(path));
    const auto isAtHand = [](const DataFile& file) { return !problemWith(file); };
    for (StudyMatrix& matrix : study.matrices)
      if (std::vector<DataFile>& own = matrix.training.files;
          matrix.citation.empty() && (own.empty() || !std::ranges::all_of(own, isAtHand)))
        own = files;
  }

  void addLibraries(Study& study) {
    for (size_t index = 0; index < libraries_.size(); ++index) {
      LibrarySource source{nameOfData(libraries_[index]), dataFile(libraries_[index])};
      source.alphabet = alphabetOfData(libraries_[index]);
      if (!labels_.empty()) source.labels = dataFile(labels_[index % labels_.size()]);
      for (const Path& texts : iteration_.sources({}).textFiles) source.abstracts = dataFile(texts);
      search_.libraries.push_back(addNamed(study.libraries, std::move(source)));
    }
    for (const std::string& path : hits_)
      addNamed(study.outsideHits, {nameOfData(path), search_.libraries[0], dataFile(path)});
  }

  /// Each pair goes to every library that has both labels.
  void addMarks(Study& study, Progress& progress) const {
    std::vector<bool> isUsed(related_.size());
    for (LibrarySource& source : study.libraries) {
      Labels labels = loadLibrary(source, progress)->labels;
      const std::vector<SuperfamilyPair> pairs = relatedPairs(related_, labels);
      for (size_t at = 0; at < pairs.size(); ++at) {
        if (!hasBoth(labels, pairs[at])) continue;
        isUsed[at] = true;
        source.related.push_back(pairs[at]);
      }
      markRelated(labels, source.related, search_.sameFold);  // for its refusals
    }
    for (size_t at = 0; at < related_.size(); ++at)
      if (!isUsed[at])
        throw UsageError(Message::tr("No library has both superfamilies of %1").with(related_[at]));
  }

  StudyArguments study_;
  AlphabetArgument alphabet_;
  std::string lettersFrom_;
  SearchBenchmark search_;
  std::vector<std::string> libraries_, labels_, hits_, references_, matrices_, derivedFrom_, alignments_;
  std::vector<std::string> methods_, models_, statistics_, related_;
  GapGridArguments grid_;
  std::string thresholds_, pams_, adjustTo_;
  std::string rounds_;
  IterationArguments iteration_;
  bool isLiterature_ = false;
  LiteratureBenchOptions filter_;
  std::string sameFold_ = "error";
  std::string normalisation_ = "quadratic";
  int seed_ = static_cast<int>(BootstrapOptions().seed);
};

}  // namespace

NamedCommand studyNewCommand() {
  return {"study new", "Set up a study: libraries, matrices and a gap grid",
          "study new sweep.logodds --library library.fa --matrix BLOSUM62 VTML200 --find-gaps",
          std::make_shared<StudyNewCommand>()};
}

}  // namespace logodds
