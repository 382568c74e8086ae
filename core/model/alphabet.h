#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/model/residues.h"

namespace logodds {

class Message;

/// By character, in either case: the code of its letter, gap() for '-', and unknown() for any other.
using CodeTable = std::array<Code, 256>;

/// What the letters of a sequence or a matrix mean. It is as cheap to copy as a pointer.
/// Codes count the residues, then the letters that stand for several, then the gap.
class Alphabet {
 public:
  enum class Kind { Protein, Dna, Rna, ThreeDi, Own };

  /// Protein.
  Alphabet() = default;
  static Alphabet dna();
  static Alphabet rna();
  static Alphabet threeDi();
  /// "protein", "dna", "rna" or "3di"; or 2 to 30 letters and digits, as "HEC"; or those with names and
  /// colours, as "H=helix #d62728,E=strand,C". Anything else is a UsageError.
  static Alphabet named(std::string_view definition);

  [[nodiscard]] Kind kind() const;
  [[nodiscard]] bool isProtein() const { return facts_ == nullptr; }
  [[nodiscard]] bool isNucleotide() const;
  /// "protein", "DNA", "RNA", "3Di", or the residues of the user's own.
  [[nodiscard]] const std::string& name() const;
  /// The same for a sentence, where it is translated.
  [[nodiscard]] Message title() const;
  /// What named() takes back.
  [[nodiscard]] const std::string& definition() const;

  [[nodiscard]] std::string_view residues() const;
  [[nodiscard]] int residueCount() const;
  /// Of the unordered pairs of residues.
  [[nodiscard]] int pairCount() const;
  /// In the order of their codes. Where X is a residue, ? stands for an unknown one.
  [[nodiscard]] std::string_view letters() const;
  [[nodiscard]] int letterCount() const;
  /// The rows that a new matrix gets after those of the residues: "BZX*" for protein.
  [[nodiscard]] std::string_view matrixExtras() const;

  [[nodiscard]] const CodeTable& codes() const;
  [[nodiscard]] Code codeOf(char letter) const;
  [[nodiscard]] char letterOf(Code code) const;
  /// Whether it is one of the letters, in either case, or another spelling of one, as U is in DNA.
  [[nodiscard]] bool has(char letter) const;
  /// Of the letter that stands for any residue.
  [[nodiscard]] Code unknown() const;
  [[nodiscard]] Code gap() const;
  /// The residues that a letter stands for.
  [[nodiscard]] std::span<const Code> residuesOf(Code code) const;
  /// The letter on the other strand. Only for nucleotides.
  [[nodiscard]] Code complementOf(Code code) const;

  /// The usual frequencies of the residues; equal ones unless hasBackground().
  [[nodiscard]] const ResidueVector& background() const;
  [[nodiscard]] bool hasBackground() const;
  /// Residues that are chemically alike; empty if none are known.
  [[nodiscard]] const std::vector<std::string>& groups() const;
  /// "tryptophan"; empty for a residue that has no name.
  [[nodiscard]] Message nameOf(Code residue) const;
  /// "#rrggbb"; empty unless the alphabet's definition gives one.
  [[nodiscard]] std::string_view colourOf(Code residue) const;

  /// Names and colours make no difference to a score.
  [[nodiscard]] bool goesWith(Alphabet other) const;
  bool operator==(const Alphabet&) const = default;

 private:
  struct Facts;
  explicit Alphabet(const Facts* facts) : facts_(facts) {}
  [[nodiscard]] const Facts& facts() const;

  const Facts* facts_ = nullptr;  ///< one for each definition, kept as long as the program runs
};

/// What a reader is told about the letters of a file.
struct AlphabetChoice {
  std::optional<Alphabet> stated;    ///< by the user, which settles it
  std::optional<Alphabet> expected;  ///< of what the file is to be used with, which decides doubtful cases
};

/// Throws an Error that names both things unless their alphabets go with each other.
void requireSameAlphabet(Alphabet one, const Message& whose, Alphabet other, const Message& whoseElse);
/// Throws an Error unless it is protein. `what` starts the sentence: "A profile search".
void requireProtein(Alphabet alphabet, const Message& what);

}  // namespace logodds
