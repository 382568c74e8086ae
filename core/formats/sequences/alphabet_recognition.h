#pragma once

#include <set>

#include "core/io/line_reader.h"
#include "core/model/alphabet.h"

namespace logodds {

/// Letters that are plainly not protein, and of which only the user can say what they are.
class UnknownAlphabet : public Error {
 public:
  UnknownAlphabet(std::string_view file, const Message& reason, const Message& remedy, std::string guess)
      : Error(file, 0, Message::tr("%1. %2").with(reason, remedy)),
        reason(Error(file, 0, reason).message()),
        guess(std::move(guess)) {}

  Message reason;     ///< without what to type in a command
  std::string guess;  ///< "3di", or the letters that were seen
};

/// Whether the first few hundred residues are nearly all nucleotides, with each of the four among them.
bool looksLikeDna(std::string_view cells);

/// Writes U in DNA as T, and whatever is no letter of the alphabet as its unknown one.
void respell(std::string& residues, Alphabet alphabet);

/// Settles the one alphabet of files that are read together: the one that the user states, or that a file
/// declares, or else the one that a sample of their letters shows.
class AlphabetRecogniser {
 public:
  explicit AlphabetRecogniser(const AlphabetChoice& choice) : choice_(choice) {}

  /// Before a file is parsed.
  void prepare(LineReader& lines) const;
  /// Adds a sequence, or a row of an alignment, to the sample.
  void sample(const LineReader& lines, std::string_view cells);
  /// Whether more would not change the outcome.
  [[nodiscard]] bool hasEnough() const;
  /// As far as the sample goes.
  [[nodiscard]] bool seemsProtein() const;
  /// Throws UnknownAlphabet.
  Alphabet settle(Progress& progress);

  /// For every sequence and family, once that is done. Throws if it is of another alphabet. An empty `file`
  /// stands for the first.
  void check(std::string_view cells, const std::string& file, const std::string& name);
  /// Notes the letters that check() did not know.
  void report(Progress& progress) const;

 private:
  [[nodiscard]] double shareOf(std::string_view letters) const;
  [[nodiscard]] double bitsFor3Di() const;
  [[nodiscard]] bool isPlainlyProtein() const;
  [[nodiscard]] bool fits(Alphabet alphabet) const;
  [[nodiscard]] Alphabet recognised() const;
  void requireLikeProtein() const;

  AlphabetChoice choice_;
  std::optional<Alphabet> declared_;
  Alphabet settled_;
  std::string file_;                  ///< the first
  std::array<double, 256> counts_{};  ///< by capital letter
  double letters_ = 0;
  std::set<size_t> sampled_;  ///< hashes, so that copies count once
  size_t offered_ = 0, likeDna_ = 0, foreignLetters_ = 0;
  std::string start_;  ///< for sequences too short to tell one by one
};

}  // namespace logodds
