#include "ui/pages/common/hit_view.h"

#include <QLabel>

#include "core/search/searcher.h"
#include "ui/pages/common/pairwise_display.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {

HitView::HitView(JobBridge& jobs, const QString& name)
    : summary_(plainLabel(QString(), name + "Summary")),
      view_(described(new AlignmentView, name, tr("Alignment of the hit"))),
      aligning_(jobs) {
  setType(summary_, Type::Control, QFont::Medium);
  fillWith(this, stacked({summary_, view_}));
  // The hit before must not pass for this one.
  connect(&aligning_, &LatestJob::slow, this, [this] { clear(tr("Aligning…")); });
  connect(&aligning_, &LatestJob::interrupted, this, [this] { clear({}); });
}

void HitView::showPair(const Sequence& query, const Sequence& subject, const PairAlignment& alignment,
                       const ScoreTable& table, const QString& title) {
  aligning_.cancel();
  const AlignedPair pair = showPairwise(*view_, query, subject, alignment, table);
  summary_->setText(tr("%1: score %2, length %3, identity %4%, gaps %5")
                        .arg(title.isEmpty() ? toQt(subject.name) : title, countText(alignment.score),
                             countText(pair.length()), numberText(pair.percentIdentity(), 0, 'f'),
                             countText(pair.gapOpenings)));
}

void HitView::showReversePair(const Sequence& query, const Sequence& subject, const PairAlignment& alignment,
                              const ScoreTable& table, const QString& title) {
  Sequence turned = onOtherStrand(query);
  // The view shows a name up to its first blank.
  turned.name = tr("%1, other strand").arg(toQt(query.name)).replace(u' ', QChar::Nbsp).toStdString();
  showPair(turned, subject, alignment, table, title);
}

void HitView::alignPair(const Sequence& query, const Sequence& subject, const Scoring& scoring,
                        AlignmentMode mode, const QString& title) {
  aligning_.run(
      tr("Align with %1").arg(toQt(subject.name)), Lane::Interactive,
      [=](Progress& progress) {
        const auto align = [&](const Sequence& strand) {
          return alignLetters(strand.residues, subject.residues, scoring, mode, progress);
        };
        return std::pair(align(query), query.alphabet.isNucleotide()
                                           ? std::optional(align(onOtherStrand(query)))
                                           : std::nullopt);
      },
      [=, this](const std::pair<PairAlignment, std::optional<PairAlignment>>& strands) {
        const auto& [forward, reverse] = strands;
        if (reverse && reverse->score > forward.score)
          return showReversePair(query, subject, *reverse, scoring.table, title);
        showPair(query, subject, forward, scoring.table, title);
      },
      [this](const QString& error) { clear(error); });
}

void HitView::showMessage(const QString& message) {
  aligning_.cancel();
  clear(message);
}

void HitView::clear(const QString& message) {
  summary_->clear();
  view_->clear();
  view_->setPlaceholderText(message);
}

}  // namespace logodds
