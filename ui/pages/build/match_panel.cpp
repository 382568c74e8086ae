#include "ui/pages/build/match_panel.h"

#include <QLabel>

#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/pickers.h"

namespace logodds {

MatchPanel::MatchPanel(BuildSession& session)
    : BuildPanel(session, {&BuildSession::seriesChanged}),
      reference_(described(
          new ItemPicker(session.workspace().document, StudyPart::Matrix), "reference", tr("Compared with"),
          tr("The matrix whose entropy is matched, and from which the heatmap shows differences"))),
      match_(plainButton(
          "match", tr("Match Its Entropy"),
          tr("Sets the threshold whose relative entropy is nearest to that of the other matrix. Only at "
             "equal entropy are two matrices compared fairly."))),
      verdict_(quietLabel({}, "matchVerdict")),
      matching_(session.workspace().jobs) {
  reference_->setName("BLOSUM62");
  verdict_->hide();
  fillWith(this, withHint(reference_, stacked({match_, verdict_})));

  connect(match_, &QPushButton::clicked, this, &MatchPanel::matchEntropy);
  const auto follow = [this] { this->session().workspace().notes.attempt([this] { updateReference(); }); };
  connect(reference_, &ItemPicker::chosen, this, follow);
  connect(&session, &BuildSession::dataChanged, this, follow);
  for (const auto signal : {&BuildSession::matrixChanged, &BuildSession::referenceChanged})
    connect(&session, signal, this, [this] {
      matching_.cancel();
      verdict_->hide();
    });
}

void MatchPanel::updateReference() {
  reference_->setAlphabet(session().alphabet());
  if (auto matrix = session().workspace().document.matrix(reference_->name()))
    session().setReference(std::move(*matrix));
}

void MatchPanel::refresh() {
  match_->setEnabled(session().series(session().options().method) != nullptr);
}

void MatchPanel::matchEntropy() {
  const Series* series = session().series(session().options().method);
  if (!series) return;
  const auto tell = [this](const QString& verdict) {
    verdict_->setText(verdict);
    verdict_->show();
  };
  matching_.run(
      tr("Matching the entropy"), Lane::Interactive,
      [series = *series, other = session().reference()](Progress& /*progress*/) {
        return series.match(other);
      },
      [this, tell](const EntropyMatch& match) {
        DerivationOptions options = session().options();
        options.threshold = match.threshold;
        emit optionsEdited(tr("Match the entropy"), options, {});
        tell(toQt(match.verdict));
      },
      tell);
}

}  // namespace logodds
