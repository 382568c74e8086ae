#include "ui/pages/compare/residue_card.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

#include <numeric>

#include "core/matrix/amino_acids.h"
#include "core/matrix/matrix_kind.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {

/// With the backbone in grey. All residues are drawn at the scale of the largest, so their sizes compare.
class SkeletalFormula : public QWidget {
 public:
  void setStructure(ResidueStructure structure) {
    structure_ = std::move(structure);
    update();
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    constexpr QRectF kRoomOfAll(-2.4, -2.5, 8.5, 4.5);
    const double bond = std::min(width() / kRoomOfAll.width(), height() / kRoomOfAll.height());
    const auto placeOf = [&](size_t atom) {
      return QRectF(rect()).center() +
             bond * (QPointF(structure_.atoms[atom].x, -structure_.atoms[atom].y) - kRoomOfAll.center());
    };
    const auto inkOf = [&](size_t atom) {
      return palette().color(atom < ResidueStructure::kBackboneAtoms ? QPalette::PlaceholderText
                                                                     : QPalette::WindowText);
    };
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto& [from, to, isDouble] : structure_.bonds) {
      const QLineF whole(placeOf(from), placeOf(to));
      const auto clearance = [&](size_t atom) { return structure_.atoms[atom].label.empty() ? 0 : 0.33; };
      const QLineF line(whole.pointAt(clearance(from)), whole.pointAt(1 - clearance(to)));
      painter.setPen(QPen(inkOf(std::max(from, to)), 1.5, Qt::SolidLine, Qt::RoundCap));
      const QPointF aside = QPointF(-whole.dy(), whole.dx()) * (isDouble ? 0.08 : 0);
      painter.drawLine(line.translated(aside));
      if (isDouble) painter.drawLine(line.translated(-aside));
    }
    QFont type = font();
    type.setPixelSize(std::max(7, qRound(bond / 2)));
    painter.setFont(type);
    const QFontMetricsF metrics(type);
    for (size_t atom = 0; atom < structure_.atoms.size(); ++atom) {
      const QString label = toQt(structure_.atoms[atom].label);
      if (label.isEmpty()) continue;
      // The atom's own letter stands at its place, and its hydrogens beside it.
      const qsizetype own = label.startsWith('H') ? 1 : 0;
      const double before =
          metrics.horizontalAdvance(label.first(own)) + metrics.horizontalAdvance(label[own]) / 2;
      painter.setPen(inkOf(atom));
      painter.drawText(placeOf(atom) + QPointF(-before, metrics.capHeight() / 2), label);
    }
  }

 private:
  ResidueStructure structure_;
};

ResidueCard::ResidueCard()
    : formula_(new SkeletalFormula), name_(headingLabel({})), facts_(quietLabel({}, "residueFacts")) {
  name_->setObjectName("residueName");
  formula_->setAccessibleName(tr("Structure of the amino acid"));
  setType(this, Type::Figure);
  facts_->setAlignment(Qt::AlignTop);
  auto* words = new QVBoxLayout;
  words->setSpacing(kTightSpace);
  words->addWidget(name_);
  words->addWidget(facts_, 1);
  auto* row = new QHBoxLayout(this);
  row->addWidget(formula_, 4);
  row->addLayout(words, 5);
}

QStringList ResidueCard::chemistryOf(Code residue) {
  const auto valueOf = [&](std::string_view key, int decimals) {
    const auto property = std::ranges::find(residueProperties(), key, &ResidueProperty::key);
    return numberText(property->values.value()[residue], decimals, 'f');
  };
  QStringList lines{tr("Hydropathy %1, charge %2").arg(valueOf("hydrophobicity", 1), valueOf("charge", 0)),
                    tr("Volume %1 Å³").arg(valueOf("volume", 0)),
                    tr("Costs a helix %1 kcal/mol").arg(valueOf("helix_propensity", 2))};
  for (const ResidueProperty& property : residueProperties())
    if ((property.key == "aromaticity" || property.key == "beta_branching") &&
        property.values.value()[residue] > 0)
      lines << (property.key == "aromaticity" ? tr("Aromatic") : tr("Branched at the β carbon"));
  return lines << tr("Codons: %1").arg(toQt(codonsOf(residue)).join(' '));
}

void ResidueCard::setResidue(const SubstitutionMatrix& matrix, Code residue) {
  constexpr size_t kMostPartners = 3;
  const Alphabet alphabet = matrix.alphabet;
  const QString letter(QLatin1Char(alphabet.letterOf(residue)));
  const QString name = toQt(alphabet.nameOf(residue));
  name_->setText(name.isEmpty() ? letter : tr("%1: %2").arg(letter, name));
  formula_->setVisible(alphabet.isProtein());
  if (alphabet.isProtein()) formula_->setStructure(structureOf(residue));

  std::vector<Code> others(alphabet.residueCount());
  std::iota(others.begin(), others.end(), 0);
  std::erase(others, residue);
  const double sign = kindOf(matrix) == MatrixKind::Distances ? 1 : -1;
  std::ranges::stable_sort(others, {}, [&](Code other) { return sign * matrix.at(residue, other); });
  others.resize(std::min(others.size(), kMostPartners));
  QStringList partners;
  for (const Code other : others)
    partners << QStringLiteral("%1 (%2)")
                    .arg(alphabet.letterOf(other))
                    .arg(numberText(matrix.at(residue, other), 3));
  QStringList lines = alphabet.isProtein() ? chemistryOf(residue) : QStringList();
  facts_->setText((lines << tr("Best with %1").arg(partners.join(", "))).join('\n'));
}

}  // namespace logodds
