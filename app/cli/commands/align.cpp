
#include "app/cli/command.h"
#include "app/cli/scoring_arguments.h"
#include "core/align/pairwise/pairwise.h"
#include "core/formats/sequences/sequence_reader.h"

namespace logodds {
namespace {

Sequence firstSequenceOf(const std::string& file, const AlphabetChoice& alphabet, Progress& progress) {
  Sequences sequences = readSequences(file, progress, alphabet);
  if (sequences.size() > 1)
    progress.note(Message::tr("%1 holds %2 sequences; the first is aligned").with(file, sequences.size()));
  return std::move(sequences.front());
}

class AlignCommand : public Command {
 public:
  Arguments arguments() override {
    Arguments all{{"A", &firstFile_, "The first sequence", "", true},
                  {"B", &secondFile_, "The second sequence", "", true},
                  {"--global", &global_, "Align from end to end; end gaps cost as others do"},
                  jsonFlag(json_)};
    scoring_.addTo(all);
    return all;
  }

  void run(Output& output, Progress& progress) override {
    AlphabetChoice alphabet = scoring_.reading(progress);
    Sequence first = firstSequenceOf(firstFile_, alphabet, progress);
    alphabet.expected = first.alphabet;
    const Sequence second = firstSequenceOf(secondFile_, alphabet, progress);
    // A few letters do not show their alphabet, but the other sequence may.
    first = recognisedAgain(first, second.alphabet);
    requireSameAlphabet(first.alphabet, Message::literal(firstFile_), second.alphabet,
                        Message::literal(secondFile_));
    scoring_.useFor(first.alphabet, progress);
    const Scoring scoring = scoring_.scoring(progress);
    const PairAlignment alignment =
        alignLetters(first.residues, second.residues, scoring,
                     global_ ? AlignmentMode::Global : AlignmentMode::Local, progress);
    const AlignedPair pair = alignedPair(alignment, first.residues, second.residues);
    if (json_) {
      const auto side = [](const Sequence& sequence, size_t start, size_t end, const std::string& row) {
        return Fields{{"name", sequence.name}, {"start", start + 1}, {"end", end}, {"row", row}};
      };
      return output.writeJson(
          {{"score", alignment.score},
           {"length", pair.length()},
           {"identities", pair.identities},
           {"gaps", pair.gapColumns},
           {"a", side(first, alignment.queryStart, alignment.queryEnd, pair.queryRow)},
           {"b", side(second, alignment.subjectStart, alignment.subjectEnd, pair.subjectRow)}});
    }
    output.print("Score {}; {} columns, {} identical ({:.1f}%), {} with a gap\n", alignment.score,
                 pair.length(), pair.identities, pair.percentIdentity(), pair.gapColumns);
    constexpr size_t kLineWidth = 60;
    const size_t nameWidth = std::max(first.name.size(), second.name.size());
    const auto printRow = [&](const std::string& name, const std::string& cells, size_t& position) {
      const size_t residues = cells.size() - std::ranges::count(cells, '-');
      output.print("{:<{}} {:>6} {} {}\n", name, nameWidth, position + (residues > 0), cells,
                   position + residues);
      position += residues;
    };
    const std::string matches = matchLineOf(pair, scoring.table);
    size_t inFirst = alignment.queryStart, inSecond = alignment.subjectStart;
    for (size_t column = 0; column < pair.length(); column += kLineWidth) {
      output.write("\n");
      printRow(first.name, pair.queryRow.substr(column, kLineWidth), inFirst);
      output.print("{:{}}{}\n", "", nameWidth + 8, matches.substr(column, kLineWidth));
      printRow(second.name, pair.subjectRow.substr(column, kLineWidth), inSecond);
    }
  }

 private:
  std::string firstFile_;
  std::string secondFile_;
  bool global_ = false;
  bool json_ = false;
  ScoringArguments scoring_;
};

}  // namespace

NamedCommand alignCommand() {
  return {"align", "Align two sequences, locally or globally",
          "align a.fa b.fa --matrix BLOSUM62 --gap 11/1 --global", std::make_shared<AlignCommand>()};
}

}  // namespace logodds
