#pragma once

#include <QCoreApplication>

#include <vector>

namespace logodds {

enum class Term {
  AffineGap,
  AmbiguityCode,
  Background,
  Bit,
  BitScore,
  Block,
  Blosum,
  Bootstrap,
  Clade,
  Cluster,
  Corblosum,
  Coverage,
  Distance,
  DotPlot,
  Drift,
  DynamicProgramming,
  ErrorsPerQuery,
  Evalue,
  ExpectedScore,
  ExtremeValue,
  Family,
  GlobalAlignment,
  Homolog,
  Identity,
  Inclusion,
  Lambda,
  LiteratureFilter,
  LocalAlignment,
  LogOdds,
  Matrix,
  Mutability,
  Odds,
  PairCount,
  Pam,
  Parsimony,
  Pfasum,
  PointMutation,
  Profile,
  Pseudocount,
  PublishedZ,
  Rblosum,
  RelativeEntropy,
  Residue,
  Scale,
  Superfamily,
  TargetFrequency,
  Threshold,
  Traceback,
  Weight,
  Window,
  ZScore
};

struct GlossaryEntry {
  Term term;
  QString name;
  QString meaning;
};

class Glossary {
  Q_DECLARE_TR_FUNCTIONS(Glossary)

 public:
  /// In the window's language and its alphabetical order.
  static std::vector<GlossaryEntry> entries();
  static GlossaryEntry entryOf(Term term);

 private:
  static std::vector<GlossaryEntry> unsorted();
};

/// For a tooltip.
inline QString meaningOf(Term term) {
  return Glossary::entryOf(term).meaning;
}

}  // namespace logodds
