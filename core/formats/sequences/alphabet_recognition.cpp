#include "core/formats/sequences/alphabet_recognition.h"

#include <algorithm>
#include <cmath>

#include "core/base/decimal.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr size_t kSampledOfEach = 2000, kSampledSequences = 200;

Message howToStateAlphabet(std::string_view guess) {
  return Message::tr("Say what they are: --alphabet %1, or --alphabet protein").with(guess);
}

}  // namespace

bool looksLikeDna(std::string_view cells) {
  constexpr size_t kSample = 400, kFewest = 12;
  static constexpr std::string_view kBases = "ACGTUN";
  static constexpr auto kBaseOf = [] {
    std::array<uint8_t, 256> places{};
    for (int byte = 0; byte < 256; ++byte)
      places[byte] = std::min(kBases.size(), kBases.find(upperCase(static_cast<char>(byte))));
    return places;
  }();
  std::array<size_t, kBases.size() + 1> bases{};
  const size_t& others = bases.back();
  size_t letters = 0;
  for (const char cell : cells) {
    if (cell == '-') continue;
    ++bases[kBaseOf[static_cast<uint8_t>(cell)]];
    if (++letters == kSample || (others >= 8 && 2 * others > letters)) break;
  }
  return letters >= kFewest && 10 * others <= letters &&
         20 * std::min({bases[0], bases[1], bases[2], bases[3] + bases[4]}) >= letters - others - bases[5] &&
         2 * bases[5] < letters;
}

void respell(std::string& residues, Alphabet alphabet) {
  if (alphabet.isProtein()) return;
  const CodeTable& codes = alphabet.codes();
  const std::string letters = std::string(alphabet.letters()) + '-';
  for (char& letter : residues) letter = letters[codes[static_cast<uint8_t>(letter)]];
}

void AlphabetRecogniser::prepare(LineReader& lines) const {
  const Alphabet likely = choice_.stated.value_or(choice_.expected.value_or(Alphabet()));
  if (!likely.isProtein()) lines.alphabet.letters = likely.letters();
}

void AlphabetRecogniser::sample(const LineReader& lines, std::string_view cells) {
  if (offered_ == 0) file_ = lines.name();
  if (!declared_ && !lines.alphabet.declared.empty()) declared_ = Alphabet::named(lines.alphabet.declared);
  ++offered_;
  if (hasEnough() || !sampled_.insert(std::hash<std::string_view>()(cells)).second) return;
  likeDna_ += looksLikeDna(cells) ? 1 : 0;
  size_t taken = 0;
  for (const char cell : cells) {
    if (cell == '-') continue;
    if (taken++ == kSampledOfEach) break;
    ++counts_[static_cast<uint8_t>(upperCase(cell))];
    ++letters_;
    if (start_.size() < kSampledOfEach) start_ += cell;
  }
}

bool AlphabetRecogniser::hasEnough() const {
  return sampled_.size() >= kSampledSequences || offered_ > 10 * kSampledSequences;
}

double AlphabetRecogniser::shareOf(std::string_view letters) const {
  double count = 0;
  for (const uint8_t letter : letters) count += counts_[letter];
  return count / std::max(letters_, 1.0);
}

/// A letter gives about +0.3 in 3Di and -0.3 in protein.
double AlphabetRecogniser::bitsFor3Di() const {
  const Alphabet threeDi = Alphabet::threeDi();
  double bits = 0;
  for (const char letter : kResidues)
    bits += counts_[static_cast<uint8_t>(letter)] *
            std::log2(threeDi.background()[threeDi.codeOf(letter)] / kRobinsonBackground[codeOf(letter)]);
  return bits;
}

bool AlphabetRecogniser::isPlainlyProtein() const {
  return bitsFor3Di() < -std::max(30.0, 0.15 * letters_);
}

bool AlphabetRecogniser::fits(Alphabet alphabet) const {
  if (alphabet.isNucleotide()) return shareOf("ACGTUN") >= 0.9;
  if (alphabet == Alphabet::threeDi() && isPlainlyProtein()) return false;
  return shareOf(alphabet.letters()) >= 0.98;
}

void AlphabetRecogniser::requireLikeProtein() const {
  std::string seen;
  for (size_t letter = 0; letter < counts_.size(); ++letter)
    if (counts_[letter] > 0 && letter != 'X' && letter != '?') seen += static_cast<char>(letter);
  // No domain of ASTRAL40 comes this near to 3Di, and five in six of SCOP40's in 3Di do. Repeats of V or D do
  // too, but lack most letters.
  if (bitsFor3Di() >= std::max(15.0, 0.1 * letters_) && shareOf("VD") >= 0.2 && seen.size() >= 6 &&
      fits(Alphabet::threeDi()))
    throw UnknownAlphabet(file_, Message::tr("these letters look like Foldseek's 3Di, not like protein"),
                          howToStateAlphabet("3di"), "3di");

  // A query of few letters may well be meant for proteins, and so may one sequence.
  constexpr double kFewestLetters = 300;
  double missing = 0;
  for (int residue = 0; residue < kResidueCount; ++residue)
    missing += contains(seen, kResidues.substr(residue, 1)) ? 0 : kRobinsonBackground[residue];
  const bool lacksResidues = !choice_.expected && letters_ >= kFewestLetters && sampled_.size() > 1 &&
                             seen.size() > 1 && missing > 0.3;
  const bool hasOddLetters =
      letters_ >= 50 && shareOf("JO") >= 0.01 && shareOf("BJOUZ") >= 0.05 && shareOf("JO") * letters_ >= 3;
  if (lacksResidues || hasOddLetters)
    throw UnknownAlphabet(file_, Message::tr("the composition of these letters is far from any protein's"),
                          howToStateAlphabet(seen), seen);
}

Alphabet AlphabetRecogniser::recognised() const {
  const bool isNucleotide = declared_
                                ? declared_->isNucleotide()
                                : 2 * likeDna_ > sampled_.size() || (likeDna_ == 0 && looksLikeDna(start_));
  const Alphabet expected = choice_.expected.value_or(Alphabet());
  if (isNucleotide && expected.isNucleotide()) return expected;
  if (declared_ && !isNucleotide) return *declared_;
  if (!expected.isProtein() && fits(expected) && !(isNucleotide && expected == Alphabet::threeDi()))
    return expected;
  if (isNucleotide) return counts_['U'] > counts_['T'] ? Alphabet::rna() : Alphabet::dna();
  return {};
}

bool AlphabetRecogniser::seemsProtein() const {
  return (choice_.stated ? *choice_.stated : recognised()).isProtein();
}

Alphabet AlphabetRecogniser::settle(Progress& progress) {
  settled_ = choice_.stated ? *choice_.stated : recognised();
  if (settled_.isProtein() && !choice_.stated && !declared_) requireLikeProtein();
  if (choice_.stated == Alphabet::threeDi() && isPlainlyProtein())
    progress.note(Message::tr("%1: read as 3Di, although the letters look like protein").with(file_));
  return settled_;
}

void AlphabetRecogniser::check(std::string_view cells, const std::string& file, const std::string& name) {
  if (settled_.isProtein()) return;
  const CodeTable& codes = settled_.codes();
  const Code unknown = settled_.unknown();
  const auto isForeign = [&](char cell) {
    return codes[static_cast<uint8_t>(cell)] == unknown && !settled_.has(cell);
  };
  const size_t foreign = countWhere(cells, isForeign);
  foreignLetters_ += foreign;
  if (foreign == 0 || 20 * foreign <= countWhere(cells, [](char cell) { return cell != '-'; })) return;
  throw Error(file.empty() ? file_ : file, 0,
              Message::tr("\"%1\" has letters that are not in the alphabet %2, such as %3")
                  .with(excerpt(name), settled_.title(), *std::ranges::find_if(cells, isForeign)));
}

void AlphabetRecogniser::report(Progress& progress) const {
  if (foreignLetters_ > 0)
    progress.note(Message::tr("%1: letters that are not in the alphabet %2 read as unknown: %3")
                      .with(file_, settled_.title(), countMessage(foreignLetters_)));
}

}  // namespace logodds
