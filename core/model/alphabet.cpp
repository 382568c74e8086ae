#include "core/model/alphabet.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <numeric>

#include "core/base/error.h"
#include "core/io/text.h"

namespace logodds {
namespace {

/// A letter, and the residues that it stands for; none for all.
struct Ambiguity {
  char letter;
  std::string_view residues;
};

constexpr Ambiguity kProteinAmbiguities[] = {{'B', "ND"}, {'Z', "QE"}, {'X', ""},
                                             {'J', "IL"}, {'U', "C"},  {'O', "K"}};
constexpr Ambiguity kIupacAmbiguities[] = {{'R', "AG"},  {'Y', "CT"},  {'S', "CG"},  {'W', "AT"},
                                           {'K', "GT"},  {'M', "AC"},  {'B', "CGT"}, {'D', "AGT"},
                                           {'H', "ACT"}, {'V', "ACG"}, {'N', ""}};

/// Of the 3Di letters in SCOPe, as Foldseek gives them (van Kempen et al. 2024).
constexpr ResidueVector k3DiBackground{0.04894, 0.03070, 0.10105, 0.03297, 0.02761, 0.04163, 0.04525,
                                       0.03088, 0.02973, 0.06070, 0.01502, 0.02158, 0.07838, 0.05129,
                                       0.02649, 0.06107, 0.02013, 0.21601, 0.03103, 0.02954};

std::vector<Message> aminoAcidNames() {
  return {Message::tr("alanine"),    Message::tr("arginine"),      Message::tr("asparagine"),
          Message::tr("aspartate"),  Message::tr("cysteine"),      Message::tr("glutamine"),
          Message::tr("glutamate"),  Message::tr("glycine"),       Message::tr("histidine"),
          Message::tr("isoleucine"), Message::tr("leucine"),       Message::tr("lysine"),
          Message::tr("methionine"), Message::tr("phenylalanine"), Message::tr("proline"),
          Message::tr("serine"),     Message::tr("threonine"),     Message::tr("tryptophan"),
          Message::tr("tyrosine"),   Message::tr("valine")};
}

/// One residue of the user's own alphabet.
struct OwnResidue {
  char letter = 0;
  std::string name;
  std::string colour;
};

/// "H", "H=helix", "H=#d62728" or "H=helix #d62728".
OwnResidue ownResidueOf(std::string_view item) {
  const std::string_view letter = trimmed(takeField(item, '='));
  const std::string_view colour = trimmed(item.substr(std::min(item.find('#'), item.size())));
  if (letter.size() != 1)
    throw UsageError(
        Message::tr("\"%1\" is not one letter; name the letters of an alphabet as in H=helix,E=strand,C=coil")
            .with(excerpt(letter)));
  if (!colour.empty() &&
      (colour.size() != 7 || colour.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string_view::npos))
    throw UsageError(Message::tr("\"%1\" is no colour such as #d62728").with(excerpt(colour)));
  constexpr size_t kLongestName = 60;
  const std::string name = validUtf8(trimmed(takeField(item, '#')));
  if (name.size() > kLongestName || std::ranges::any_of(name, [](unsigned char byte) { return byte < ' '; }))
    throw UsageError(Message::tr("The name of %1 must be one line of at most %2 characters")
                         .with(excerpt(letter), kLongestName));
  return {upperCase(letter[0]), name, std::string(colour)};
}

std::vector<OwnResidue> ownResiduesOf(std::string_view definition) {
  std::vector<OwnResidue> residues;
  if (definition.find_first_of(",=") == std::string_view::npos)
    for (const char letter : definition) residues.push_back({upperCase(letter)});
  else
    while (!definition.empty()) residues.push_back(ownResidueOf(takeField(definition, ',')));
  for (const OwnResidue& residue : residues) {
    if (!isLetter(residue.letter) && !isDigit(residue.letter))
      throw UsageError(Message::tr("An alphabet has letters from A to Z and digits, and \"%1\" is neither")
                           .with(excerpt({&residue.letter, 1})));
    if (std::ranges::count(residues, residue.letter, &OwnResidue::letter) > 1)
      throw UsageError(Message::tr("The alphabet has %1 twice; capitals and small letters are the same")
                           .with(residue.letter));
  }
  if (residues.size() < 2 || residues.size() > kMostResidues)
    throw UsageError(Message::tr("An alphabet is protein, dna, rna, 3di, or 2 to %1 letters, not %2")
                         .with(kMostResidues, residues.size()));
  return residues;
}

}  // namespace

struct Alphabet::Facts {
  Facts(Kind kind, const std::string& name, std::string_view residues, std::span<const Ambiguity> ambiguities)
      : kind(kind),
        name(name),
        definition(name),
        letters(residues),
        residueCount(static_cast<int>(residues.size())),
        background(residues.size()),
        names(residues.size()),
        colours(residues.size()) {
    std::ranges::fill(background, 1.0 / residueCount);
    for (const Ambiguity& ambiguity : ambiguities) {
      if (ambiguity.residues.empty()) unknown = letters.size();
      letters += ambiguity.letter;
    }
    codes.fill(unknown);
    codes['-'] = letters.size();
    for (size_t code = 0; code < letters.size(); ++code) spell(letters[code], code);
    if (kind == Kind::Dna || kind == Kind::Rna) {
      spell(kind == Kind::Dna ? 'U' : 'T', 3);
      spell('X', unknown);
    }
    std::vector<Code> all(residueCount);
    std::iota(all.begin(), all.end(), 0);
    for (const Code residue : all) meanings.push_back({residue});
    for (const Ambiguity& ambiguity : ambiguities) {
      meanings.push_back(ambiguity.residues.empty() ? all : std::vector<Code>());
      for (const uint8_t residue : ambiguity.residues) meanings.back().push_back(codes[residue]);
    }
  }

  void spell(char letter, Code code) {
    const char small = isLetter(letter) ? static_cast<char>(letter | 0x20) : letter;
    for (const uint8_t spelling : {letter, small}) {
      codes[spelling] = code;
      isSpelling[spelling] = true;
    }
  }

  static Facts ofNucleotides(Kind kind) {
    const bool isDna = kind == Kind::Dna;
    Facts facts(kind, isDna ? "DNA" : "RNA", isDna ? "ACGT" : "ACGU", kIupacAmbiguities);
    facts.definition = isDna ? "dna" : "rna";
    facts.matrixExtras = "N";
    facts.groups = {"AG", isDna ? "CT" : "CU"};
    facts.names = {Message::tr("adenine"), Message::tr("cytosine"), Message::tr("guanine"),
                   isDna ? Message::tr("thymine") : Message::tr("uracil")};
    return facts;
  }

  Kind kind;
  std::string name;
  std::string definition;
  std::string letters;
  std::string matrixExtras;
  int residueCount;
  Code unknown = 0;
  CodeTable codes{};
  std::array<bool, 256> isSpelling{};
  std::vector<std::vector<Code>> meanings;
  ResidueVector background;
  std::vector<std::string> groups;
  std::vector<Message> names;
  std::vector<std::string> colours;
};

const Alphabet::Facts& Alphabet::facts() const {
  static const Facts kProtein = [] {
    Facts facts(Kind::Protein, "protein", kResidues, kProteinAmbiguities);
    facts.matrixExtras = "BZX*";
    facts.background = kRobinsonBackground;
    facts.groups = {"C", "STPAG", "NDEQ", "HRK", "MILV", "FYW"};  // Dayhoff's
    facts.names = aminoAcidNames();
    return facts;
  }();
  return facts_ ? *facts_ : kProtein;
}

Alphabet Alphabet::dna() {
  static const Facts kDna = Facts::ofNucleotides(Kind::Dna);
  return Alphabet(&kDna);
}

Alphabet Alphabet::rna() {
  static const Facts kRna = Facts::ofNucleotides(Kind::Rna);
  return Alphabet(&kRna);
}

Alphabet Alphabet::threeDi() {
  static const Facts k3Di = [] {
    Facts facts(Kind::ThreeDi, "3Di", "ACDEFGHIKLMNPQRSTVWY", std::array{Ambiguity{'X', ""}});
    facts.definition = "3di";
    facts.matrixExtras = "X";
    facts.background = k3DiBackground;
    return facts;
  }();
  return Alphabet(&k3Di);
}

Alphabet Alphabet::named(std::string_view definition) {
  definition = trimmed(definition);
  for (const Alphabet builtIn : {Alphabet(), dna(), rna(), threeDi()})
    if (upperCased(definition) == upperCased(builtIn.definition())) return builtIn;

  const std::vector<OwnResidue> own = ownResiduesOf(definition);
  std::string residues;
  std::vector<std::string> items;
  for (const auto& [letter, name, colour] : own) {
    residues += letter;
    std::string& item = items.emplace_back(1, letter);
    if (!name.empty() || !colour.empty())
      item.append("=").append(name).append(name.empty() || colour.empty() ? "" : " ").append(colour);
  }
  Facts facts(Kind::Own, residues, residues, std::array{Ambiguity{contains(residues, "X") ? '?' : 'X', ""}});
  if (contains(definition, "=") || isAmong(residues, "PROTEIN DNA RNA 3DI"))
    facts.definition = joined(items, ",");
  for (size_t code = 0; code < own.size(); ++code) {
    facts.names[code] = Message::literal(own[code].name);
    facts.colours[code] = own[code].colour;
  }
  static std::mutex mutex;
  static std::map<std::string, Facts> defined;
  const std::scoped_lock lock(mutex);
  return Alphabet(&defined.try_emplace(facts.definition, facts).first->second);
}

Alphabet::Kind Alphabet::kind() const {
  return facts().kind;
}

bool Alphabet::isNucleotide() const {
  return kind() == Kind::Dna || kind() == Kind::Rna;
}

const std::string& Alphabet::name() const {
  return facts().name;
}

Message Alphabet::title() const {
  return isProtein() ? Message::tr("protein") : Message::literal(name());
}

const std::string& Alphabet::definition() const {
  return facts().definition;
}

std::string_view Alphabet::residues() const {
  return letters().substr(0, residueCount());
}

int Alphabet::residueCount() const {
  return facts().residueCount;
}

int Alphabet::pairCount() const {
  return residueCount() * (residueCount() + 1) / 2;
}

std::string_view Alphabet::letters() const {
  return facts().letters;
}

int Alphabet::letterCount() const {
  return static_cast<int>(letters().size());
}

std::string_view Alphabet::matrixExtras() const {
  return facts().matrixExtras;
}

const CodeTable& Alphabet::codes() const {
  return facts().codes;
}

Code Alphabet::codeOf(char letter) const {
  return codes()[static_cast<uint8_t>(letter)];
}

char Alphabet::letterOf(Code code) const {
  return code < letterCount() ? letters()[code] : '-';
}

bool Alphabet::has(char letter) const {
  return facts().isSpelling[static_cast<uint8_t>(letter)];
}

Code Alphabet::unknown() const {
  return facts().unknown;
}

Code Alphabet::gap() const {
  return letterCount();
}

std::span<const Code> Alphabet::residuesOf(Code code) const {
  return facts().meanings[code];
}

Code Alphabet::complementOf(Code code) const {
  return codeOf("TGCAYRSWMKVHDBN-"[code]);
}

const ResidueVector& Alphabet::background() const {
  return facts().background;
}

bool Alphabet::hasBackground() const {
  return kind() != Kind::Own;
}

const std::vector<std::string>& Alphabet::groups() const {
  return facts().groups;
}

Message Alphabet::nameOf(Code residue) const {
  return facts().names[residue];
}

std::string_view Alphabet::colourOf(Code residue) const {
  return facts().colours[residue];
}

bool Alphabet::goesWith(Alphabet other) const {
  return *this == other || (kind() == other.kind() && residues() == other.residues());
}

void requireSameAlphabet(Alphabet one, const Message& whose, Alphabet other, const Message& whoseElse) {
  if (one.goesWith(other)) return;
  throw Error(Message::tr("Different alphabets cannot be combined: that of %1 is %2, and that of %3 is %4")
                  .with(whose, one.title(), whoseElse, other.title()));
}

void requireProtein(Alphabet alphabet, const Message& what) {
  if (!alphabet.isProtein())
    throw Error(
        Message::tr("%1 is only for proteins, and the alphabet here is %2").with(what, alphabet.title()));
}

}  // namespace logodds
