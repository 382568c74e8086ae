#include "ui/pages/build/build_session.h"

#include "core/base/error.h"
#include "core/derive/counted_matrix.h"
#include "core/matrix/matrix_facts.h"
#include "core/study/document/source_families.h"
#include "core/study/recipes/counted.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

// Single families are counted once the slider has been still for this long.
constexpr int kRestMilliseconds = 60;

}  // namespace

BuildSession::BuildSession(Workspace& workspace, QObject* parent)
    : QObject(parent), workspace_(workspace), seriesJob_(workspace.jobs), evidenceJob_(workspace.jobs) {
  sliderAtRest_.setSingleShot(true);
  sliderAtRest_.setInterval(kRestMilliseconds);
  connect(&sliderAtRest_, &QTimer::timeout, this, &BuildSession::workOnEvidence);
  for (const LatestJob* job : {&seriesJob_, &evidenceJob_})
    connect(job, &LatestJob::interrupted, this, [this] { interrupt(tr("The work was cancelled.")); });
}

template <class Work, class Done>
void BuildSession::start(LatestJob& job, const QString& title, Work work, Done done) {
  // Not in the long lane, where the page would wait for a benchmark to end.
  job.run(title, Lane::Interactive, std::move(work), std::move(done),
          [this](const QString& error) { interrupt(error); });
}

void BuildSession::interrupt(const QString& why) {
  seriesJob_.cancel();
  evidenceJob_.cancel();
  sliderAtRest_.stop();
  interruption_ = why;
  announceAll();
}

void BuildSession::setSource(const AlignmentSource& source) {
  if (source.files != source_.files || source.options.alphabet != options().alphabet ||
      source.options.lettersFrom != options().lettersFrom) {
    source_ = source;
    return reload();
  }
  setOptions(source.options);
  if (std::exchange(source_.name, source.name) == source.name) return;
  updateCurrent();
  announceAll();
}

void BuildSession::reload() {
  seriesJob_.cancel();
  evidenceJob_.cancel();
  interruption_.clear();
  included_.clear();
  series_.clear();
  current_.reset();
  familyTallies_.reset();
  intervals_.reset();
  methodInWork_.reset();
  // Freeing a large database takes long enough to be felt, so the job does that too.
  auto previous = std::pair(std::exchange(database_, {}), std::exchange(clustered_, {}));
  announceAll();
  if (source_.files.empty()) return;
  start(
      seriesJob_, tr("Reading %1").arg(toQt(source_.name)),
      [source = source_, previous = std::move(previous)](Progress& progress) mutable {
        previous = {};
        return familiesOf(source, progress);
      },
      [this](std::shared_ptr<const FamilyDatabase> database) {
        database_ = std::move(database);
        if (const Alphabet before = std::exchange(alphabet_, database_->alphabet()); before != alphabet_)
          cell_ = alphabet_.isProtein() ? kProteinCell : std::pair<Code, Code>(0, 1);
        included_ = database_->included(options().leftOut);
        workOnSeries();
        emit dataChanged();
      });
}

void BuildSession::selectCell(Code first, Code second) {
  cell_ = {first, second};
  emit cellChanged();
}

void BuildSession::setReference(SubstitutionMatrix matrix) {
  if (matrix == reference_) return;
  reference_ = std::move(matrix);
  referenceEntropy_ = matrixFacts(reference_).entropy;
  emit referenceChanged();
}

void BuildSession::resume() {
  if (!database_) return reload();
  interruption_.clear();
  workOnSeries();
  workOnEvidence();
  announceAll();
}

void BuildSession::setOptions(const DerivationOptions& options) {
  if (options == source_.options) return;
  const DerivationOptions before = std::exchange(source_.options, options);
  if (!database_) return;

  const bool newWidth = options.minWidth != before.minWidth;
  const bool newFamilies = options.leftOut != before.leftOut;
  const bool newBlocks = newWidth || options.method != before.method;
  const bool newCounts = newBlocks || options.threshold != before.threshold;
  if (newFamilies) included_ = database_->included(options.leftOut);
  if (newWidth || newFamilies) {
    seriesJob_.cancel();
    for (auto& [method, slot] : series_)
      if (newFamilies || !rulesOf(method).usesWholeFamilies) slot.isFresh = false;
    std::erase_if(clustered_, [&](const auto& trees) {
      return std::ranges::none_of(kMethods,
                                  [&](Method method) { return trees->serves(method, options.minWidth); });
    });
  }
  const bool hadEvidence = familyTallies_ != nullptr;
  if (newCounts) familyTallies_.reset();
  if (newCounts || newFamilies) {
    evidenceJob_.cancel();
    intervals_.reset();
    sliderAtRest_.start();
  }
  const bool wasInterrupted = !std::exchange(interruption_, {}).isEmpty();
  workOnSeries();
  updateCurrent();
  if (newBlocks || newFamilies || wasInterrupted) return announceAll();
  emit matrixChanged();
  if (hadEvidence) emit evidenceChanged();
}

void BuildSession::workOnSeries() {
  std::vector<Method> wanted{options().method};
  wanted.insert(wanted.end(), kMethods.begin(), kMethods.end());
  const auto missing = std::ranges::find_if(wanted, [this](Method method) { return !series(method); });
  if (missing == wanted.end() || (seriesJob_.isRunning() && methodInWork_ == *missing)) return;
  const Method method = *missing;
  methodInWork_ = method;
  const auto trees = clusteredFor(method);
  if (!trees) return growTrees(method);
  start(
      seriesJob_, tr("%1 at every threshold").arg(toQt(rulesOf(method).name)),
      [trees, method, included = included_](Progress& progress) {
        return trees->series(method, included, progress);
      },
      [this, method](Series result) {
        series_[method] = {std::make_unique<Series>(std::move(result)), true};
        workOnSeries();
        emit seriesChanged();
        if (method != options().method || current_) return;
        updateCurrent();
        emit matrixChanged();
      });
}

void BuildSession::growTrees(Method method) {
  start(
      seriesJob_, tr("Clustering %1 for %2").arg(toQt(source_.name), toQt(rulesOf(method).name)),
      [database = database_, method, width = options().minWidth](Progress& progress) {
        return std::make_shared<const ClusteredDatabase>(database, method, width, progress);
      },
      [this](std::shared_ptr<const ClusteredDatabase> trees) {
        clustered_.push_back(std::move(trees));
        workOnSeries();
        if (clustered_.back() != clustered()) return;
        workOnEvidence();
        emit dataChanged();
      });
}

void BuildSession::workOnEvidence() {
  const auto trees = clustered();
  if (!trees || intervals_ || evidenceJob_.isRunning()) return;
  if (familyTallies_)
    return start(
        evidenceJob_, tr("Resampling families"),
        [tallies = familyTallies_, included = included_](Progress& progress) {
          return resampleFamilies(*tallies, included, progress);
        },
        [this](const std::optional<ScoreIntervals>& intervals) {
          intervals_ = std::make_unique<std::optional<ScoreIntervals>>(intervals);
          emit evidenceChanged();
        });
  start(
      evidenceJob_, tr("Counting the pairs of each family"),
      [trees, method = options().method, threshold = options().threshold](Progress& progress) {
        return trees->familyTallies(method, threshold, progress);
      },
      [this](std::vector<Tally> tallies) {
        familyTallies_ = std::make_shared<const std::vector<Tally>>(std::move(tallies));
        workOnEvidence();
        if (!current_) {
          updateCurrent();
          emit matrixChanged();
        }
        emit evidenceChanged();
      });
}

void BuildSession::updateCurrent() {
  current_.reset();
  if (const Series* known = series(options().method))
    current_ = {known->tallyAt(options().threshold)};
  else if (familyTallies_)
    current_ = {sumOfFamilies(*familyTallies_, included_)};
  if (!current_) return;
  try {
    if (const auto trees = clustered()) trees->requireAligned(included_);
    current_->matrix = matrixOf(current_->tally, options().method, options().threshold, options().scale,
                                source_.name, options().pseudocounts);
    translateName(*current_->matrix, translated);
  } catch (const Error& error) {
    current_->whyNone = toQt(error.message());
  }
}

void BuildSession::announceAll() {
  emit dataChanged();
  emit seriesChanged();
  emit matrixChanged();
  emit evidenceChanged();
}

const Series* BuildSession::series(Method method) const {
  return series_.contains(method) && series_.at(method).isFresh ? latestSeries(method) : nullptr;
}

const Series* BuildSession::latestSeries(Method method) const {
  return series_.contains(method) ? series_.at(method).series.get() : nullptr;
}

const SubstitutionMatrix* BuildSession::matrix() const {
  return current_ && current_->matrix ? &*current_->matrix : nullptr;
}

std::shared_ptr<const ClusteredDatabase> BuildSession::clusteredFor(Method method) const {
  for (const auto& trees : clustered_)
    if (trees->serves(method, options().minWidth)) return trees;
  return nullptr;
}

}  // namespace logodds
