#pragma once

#include <span>
#include <vector>

#include "core/base/progress.h"
#include "core/derive/method.h"
#include "core/model/alignment.h"
#include "core/model/residues.h"

namespace logodds {

/// A block's symbols are the codes of the residues; then B, Z, X and J in protein, and elsewhere one for all
/// other letters. This one is the gap.
inline constexpr Code kGapSymbol = 32;
/// Protein's symbols, which are as many as are counted at once.
inline constexpr int kSymbolCount = 24;

/// Clustering takes time in the square of the rows, so beyond this a family is refused.
inline constexpr size_t kMostFamilyRows = 1'000'000;
/// A hundred times as many must fit 32 bits.
inline constexpr size_t kMostFamilyColumns = 20'000'000;

/// What is clustered and counted as one: a gap-free run of a family's columns or, for PFASUM, all of them.
struct Block {
  size_t firstColumn = 0;
  size_t width = 0;
  std::vector<uint32_t> familyRows;  ///< where each row is in the family
  std::vector<Code> symbols;         ///< row after row
  Alphabet alphabet;

  [[nodiscard]] size_t rowCount() const { return familyRows.size(); }
  [[nodiscard]] std::span<const Code> row(size_t index) const { return {&symbols[index * width], width}; }
};

/// The symbols of a row that are no gaps.
int letterCount(std::span<const Code> row);

/// How much of one or many families went into blocks, and what became of the rest.
struct Intake {
  int64_t families = 0;
  int64_t familiesWithoutBlocks = 0;
  int64_t familiesOfOneRow = 0;
  int64_t rows = 0;
  int64_t emptyRows = 0;  ///< dropped, which only PFASUM does
  int64_t columns = 0;
  int64_t columnsKept = 0;
  int64_t blocks = 0;
  std::array<int64_t, kLetterCount - kResidueCount> oddLetters{};  ///< B, Z, X, J, U and O in the blocks
  int64_t unpairedLetters = 0;  ///< those of other alphabets that are no residue

  void add(const Intake& other);
  /// A sentence for each thing that was skipped or mapped.
  [[nodiscard]] std::vector<Message> notes(Method method, int minWidth) const;
};

struct FamilyBlocks {
  std::vector<Block> blocks;
  Intake intake;
};

/// Cuts a family as the method asks. One without gaps is one block, however narrow.
FamilyBlocks blocksOf(const Alignment& family, Method method, int minWidth);

}  // namespace logodds
