#include "tests/support/generated_families.h"

#include <fmt/format.h>
#include <numbers>
#include <stdexcept>

#include "core/matrix/matrix_library.h"
#include "tests/support/measure.h"

namespace logodds::test {
namespace {

constexpr size_t kSuccessorChoices = 256;
using Successors = std::array<std::array<char, kSuccessorChoices>, 128>;

/// By letter: what it turns into, each residue as often as BLOSUM62 has it.
Successors makeSuccessors() {
  const SubstitutionMatrix blosum = loadMatrix("BLOSUM62");
  Successors table{};
  Random random(62);
  for (int from = 0; from < kResidueCount; ++from) {
    ResidueVector odds{};
    double total = 0;
    for (int to = 0; to < kResidueCount; ++to)
      total += odds[to] = kRobinsonBackground[to] * std::exp2(blosum.at(from, to) / 2);
    for (double& weight : odds) weight /= total;
    for (char& letter : table[kLetters[from]]) letter = kLetters[random.weighted(odds)];
  }
  return table;
}

char randomResidue(Random& random) {
  return kLetters[random.weighted(kRobinsonBackground)];
}

void substitute(std::string& residues, Random& random) {
  static const Successors kSuccessors = makeSuccessors();
  const double distance = random.uniform();
  const auto events = static_cast<size_t>(residues.size() * (0.02 + 1.2 * distance * distance));
  for (size_t event = 0; event < events; ++event) {
    const size_t draw = random.below(residues.size() * kSuccessorChoices);
    // Without conserved columns, the rows of a deep family would be as unlike as unaligned ones.
    if (draw / kSuccessorChoices % 8 == 0) continue;
    char& letter = residues[draw / kSuccessorChoices];
    letter = kSuccessors[letter][draw % kSuccessorChoices];
  }
}

struct Loop {
  size_t after = 0;
  size_t width = 0;
};

std::string withGaps(std::string residues, const std::vector<Loop>& loops, Random& random) {
  if (random.below(50) == 0) {
    const size_t missing = random.below(residues.size() / 8 + 1);
    residues.replace(random.below(2) * (residues.size() - missing), missing, missing, '-');
  }
  std::string row;
  size_t done = 0;
  for (const Loop& loop : loops) {
    row.append(residues, done, loop.after - done);
    done = loop.after;
    if (random.below(8) == 0) row.back() = '-';
    const size_t inserted = random.below(6) == 0 ? 1 + random.below(loop.width) : 0;
    for (size_t column = 0; column < inserted; ++column) row += residues[random.below(residues.size())];
    row.append(loop.width - inserted, '-');
  }
  return row.append(residues, done);
}

size_t logNormal(double median, double sigma, size_t least, size_t most, Random& random) {
  const double radius = std::sqrt(2 * random.exponential());
  const double normal = radius * std::cos(2 * std::numbers::pi * random.uniform());
  return std::clamp(static_cast<size_t>(median * std::exp(sigma * normal)), least, most);
}

/// Draws shapes again with more rows until `size`, summed over them, reaches `wanted`.
std::vector<FamilyShape> shapesOfSize(size_t families, double wanted, const auto& draw, const auto& size) {
  for (double medianRows = 10;; medianRows *= 1.005) {
    Random random(29);
    std::vector<FamilyShape> shapes(families);
    double total = 0;
    for (FamilyShape& shape : shapes) total += size(shape = draw(medianRows, random));
    if (total >= wanted) return shapes;
  }
}

std::string blocksText(const Alignment& block) {
  std::string text = fmt::format(
      "ID   {0}; BLOCK\nAC   {0}; distance from previous block=(1,64)\nDE   Generated\n"
      "BL   AAA;  width={1}; seqs={2}; 99.5%=1000; strength=1200\n",
      block.name, block.width(), block.rowCount());
  for (size_t row = 0; row < block.rowCount(); ++row)
    text += fmt::format("{:<20}({:>4}) {} {:>3}\n", block.rowName(row), row * 37 % 900 + 1, block.row(row),
                        row * 13 % 100 + 1);
  return text + "//\n";
}

Path cachedDatabase(const std::string& name, const std::function<std::vector<FamilyShape>()>& shapes,
                    std::string (*textOf)(const Alignment&)) {
  Path packed = benchFile(name + ".gz");
  if (std::filesystem::exists(packed)) return packed;
  const Path plain = benchFile(name + ".part");
  AtomicFile file(plain);
  Random random(2016);
  size_t number = 0;
  for (const FamilyShape& shape : shapes())
    file.write(textOf(generateFamily(fmt::format("F{:05}", ++number), shape, random)));
  file.commit();
  if (run({"gzip", "-f", plain}).status != 0) throw std::runtime_error("gzip failed");
  std::filesystem::rename(plain.string() + ".gz", packed);
  return packed;
}

}  // namespace

Alignment generateFamily(const std::string& name, const FamilyShape& shape, Random& random) {
  std::vector<Loop> loops;
  for (size_t after = 1 + random.below(20); shape.gapped && after < shape.length;
       after += 1 + random.below(30))
    loops.push_back({after, 1 + random.below(static_cast<size_t>(3 * std::log2(shape.rows + 1.0)))});
  std::vector<std::string> ancestors(1, std::string(shape.length, 'A'));
  for (char& letter : ancestors[0]) letter = randomResidue(random);

  Alignment family;
  family.name = name;
  for (size_t row = 0; row < shape.rows; ++row) {
    std::string residues = ancestors[random.below(ancestors.size())];
    substitute(residues, random);
    family.addRow(fmt::format("Q{:05X}_{}", random.below(1 << 20), row),
                  shape.gapped ? withGaps(residues, loops, random) : residues);
    ancestors.push_back(std::move(residues));
  }
  return family;
}

std::string stockholmText(const Alignment& family) {
  std::string text =
      fmt::format("# STOCKHOLM 1.0\n#=GF ID   {}\n#=GF SQ   {}\n", family.name, family.rowCount());
  for (size_t row = 0; row < family.rowCount(); ++row)
    text += fmt::format("#=GS {:<24} AC {:.6}.1\n", family.rowName(row), family.rowName(row));
  for (size_t row = 0; row < family.rowCount(); ++row)
    text += fmt::format("{:<32} {}\n", family.rowName(row), family.row(row));
  return text + "//\n";
}

Path pfamSizedDatabase() {
  const auto draw = [](double medianRows, Random& random) {
    return FamilyShape{logNormal(medianRows, 1.5, 2, 6000, random), logNormal(130, 0.75, 12, 2000, random),
                       true};
  };
  const auto pairs = [](const FamilyShape& shape) {
    return shape.rows * (shape.rows - 1.0) / 2 * shape.length;
  };
  return cachedDatabase(
      "pfam-sized.sto", [&] { return shapesOfSize(16'295, 47e9, draw, pairs); }, stockholmText);
}

Path blocksSizedDatabase() {
  const auto draw = [](double medianRows, Random& random) {
    return FamilyShape{logNormal(medianRows, 1.3, 2, 15'000, random), logNormal(23, 0.5, 5, 55, random),
                       false};
  };
  const auto segments = [](const FamilyShape& shape) { return shape.rows; };
  return cachedDatabase(
      "blocks-sized.dat", [&] { return shapesOfSize(29'068, 6.7e6, draw, segments); }, blocksText);
}

}  // namespace logodds::test
