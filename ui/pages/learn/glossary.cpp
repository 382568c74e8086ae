#include "ui/pages/learn/glossary.h"

#include <QCollator>

#include <algorithm>

namespace logodds {

std::vector<GlossaryEntry> Glossary::unsorted() {
  using enum Term;
  return {
      {AffineGap, tr("Affine gap cost"),
       tr("A gap of length k costs open + k × extend, so one long gap is cheaper than several short ones.")},
      {AmbiguityCode, tr("Ambiguity code"),
       tr("A letter for an uncertain residue: B is N or D, Z is Q or E, J is I or L, and X is any.")},
      {Background, tr("Background frequency"),
       tr("How often a residue occurs, whatever it is paired with. It is written p.")},
      {Bit, tr("Bit"),
       tr("The unit of a logarithm to base 2. A score of one bit more means odds twice as high.")},
      {BitScore, tr("Bit score"),
       tr("An alignment's score with λ and K taken in, so that it means the same under every matrix.")},
      {Block, tr("Block"), tr("A stretch of a multiple alignment in which no row has a gap.")},
      {Blosum, tr("BLOSUM"),
       tr("The matrices of Henikoff and Henikoff (1992), counted from clustered blocks. The number in the "
          "name is the clustering threshold.")},
      {Bootstrap, tr("Bootstrap"),
       tr("Repeating a measurement with random weights on the data, to see how much it depends on the "
          "sample.")},
      {Clade, tr("Clade"), tr("An ancestor with all its descendants.")},
      {Cluster, tr("Cluster"),
       tr("Rows that are joined by a chain of links, where a link is an identity at or above the threshold. "
          "A cluster counts as one sequence.")},
      {Corblosum, tr("CorBLOSUM"),
       tr("BLOSUM with both the weights and the threshold corrected (Hess et al. 2016).")},
      {Coverage, tr("Coverage"),
       tr("The share of homologous pairs that rank above the cut. It is averaged over superfamilies, so that "
          "large ones do not dominate.")},
      {Distance, tr("Evolutionary distance"),
       tr("How much substitution separates two sequences, counting changes that later ones have hidden.")},
      {DotPlot, tr("Dot plot"),
       tr("One sequence across and another down, with a dot wherever they are alike.")},
      {Drift, tr("Profile drift"),
       tr("An unrelated sequence enters a profile and draws in its own relatives in later rounds.")},
      {DynamicProgramming, tr("Dynamic programming"),
       tr("Finding the best alignment by filling a table with the best scores of shorter alignments.")},
      {ErrorsPerQuery, tr("Errors per query"),
       tr("The number of unrelated pairs above the cut, divided by the number of queries.")},
      {Evalue, tr("E-value"),
       tr("How many unrelated sequences of the library are expected to score this well by chance.")},
      {ExpectedScore, tr("Expected score"),
       tr("The mean score of a random pair of residues. Local alignment needs it to be negative.")},
      {ExtremeValue, tr("Extreme-value distribution"),
       tr("The distribution of the best of many tries, also named after Gumbel. Its upper tail is far longer "
          "than the normal distribution's.")},
      {Family, tr("Family"), tr("Related sequences, aligned with each other.")},
      {GlobalAlignment, tr("Global alignment"),
       tr("An alignment of two sequences from end to end (Needleman and Wunsch).")},
      {Homolog, tr("Homolog"),
       tr("A sequence that shares an ancestor with another. In a benchmark, a member of the same "
          "superfamily.")},
      {Identity, tr("Identity"),
       tr("The number or share of columns in which two rows have the same residue.")},
      {Inclusion, tr("Inclusion threshold"),
       tr("The E-value below which a hit goes into the next round's profile.")},
      {Lambda, tr("λ and K"),
       tr("The constants of a scoring system in the E-value. λ is what a point of score is worth, and K the "
          "share of all places that count as separate tries.")},
      {LiteratureFilter, tr("Literature filter"),
       tr("Keeps out of a profile those hits whose descriptions and papers are least like the query's.")},
      {LocalAlignment, tr("Local alignment"),
       tr("The best-scoring alignment of any part of one sequence with any part of another (Smith and "
          "Waterman).")},
      {LogOdds, tr("Log-odds score"),
       tr("The logarithm of the odds. Adding such scores along an alignment multiplies the odds of its "
          "columns.")},
      {Matrix, tr("Substitution matrix"),
       tr("A table with a score for aligning each residue with each other.")},
      {Mutability, tr("Mutability"), tr("How often a residue changes, divided by how often it occurs.")},
      {Odds, tr("Odds"),
       tr("How often a pair is seen in related sequences, divided by how often chance would produce it.")},
      {PairCount, tr("Pair count"),
       tr("How often two residues share a column, summed over all pairs of rows with their weights.")},
      {Pam, tr("PAM"),
       tr("Dayhoff's matrices, extrapolated from close relatives. The number in the name is the distance in "
          "substitutions per 100 residues.")},
      {Parsimony, tr("Parsimony"),
       tr("Choosing the ancestors that explain the sequences with the fewest changes.")},
      {Pfasum, tr("PFASUM"),
       tr("Matrices counted from whole Pfam seed alignments, with their gapped columns and ambiguity codes "
          "(Keul et al. 2017).")},
      {PointMutation, tr("Accepted point mutation"),
       tr("The replacement of one residue by another that natural selection has let pass.")},
      {Profile, tr("Profile"),
       tr("A row of 20 scores for each position of a query, learned from the query's hits.")},
      {Pseudocount, tr("Pseudocount"),
       tr("Counts that a matrix lends to a profile, so that a residue not yet seen at a position stays "
          "possible.")},
      {PublishedZ, tr("Z as published"),
       tr("A difference in mean coverage divided by the standard error of the bootstrap means. It grows with "
          "the root of the number of rounds.")},
      {Rblosum, tr("RBLOSUM"),
       tr("BLOSUM with the weights corrected, so that row order does not matter (Styczynski et al. 2008).")},
      {RelativeEntropy, tr("Relative entropy"),
       tr("The mean score in bits of a pair from related sequences, written H. It is the evidence that one "
          "aligned column gives.")},
      {Residue, tr("Residue"), tr("One amino acid of a protein, written as one of 20 letters.")},
      {Scale, tr("Matrix unit"), tr("The fraction of a bit, 1/k, to which a matrix's scores are rounded.")},
      {Superfamily, tr("Superfamily"),
       tr("Proteins whose structure or function shows a common ancestor, even where their sequences hardly "
          "do.")},
      {TargetFrequency, tr("Target frequency"),
       tr("How often a pair of residues is observed in alignments of related sequences. It is written q.")},
      {Threshold, tr("Clustering threshold"),
       tr("The percent identity at which two rows are linked. A lower one leaves more distant pairs to "
          "count.")},
      {Traceback, tr("Traceback"),
       tr("The walk back through the table, along the winning candidates, that recovers the alignment.")},
      {Weight, tr("Weight"),
       tr("What each column of two rows adds to the counts: 1 over the product of their clusters' sizes.")},
      {Window, tr("Window"),
       tr("How many neighbouring pairs along a diagonal are judged together for one dot.")},
      {ZScore, tr("z-score"),
       tr("How many standard deviations a score lies above the mean for unrelated sequences of that "
          "length.")}};
}

std::vector<GlossaryEntry> Glossary::entries() {
  std::vector<GlossaryEntry> all = unsorted();
  std::ranges::sort(all, QCollator(), [](const GlossaryEntry& entry) { return entry.name.toLower(); });
  return all;
}

GlossaryEntry Glossary::entryOf(Term term) {
  const std::vector<GlossaryEntry> all = unsorted();
  return *std::ranges::find(all, term, &GlossaryEntry::term);
}

}  // namespace logodds
