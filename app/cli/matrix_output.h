#pragma once

#include "app/cli/arguments.h"
#include "app/cli/output.h"
#include "core/base/progress.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// --format, which takes one of matrixFormats().
Argument formatArgument(std::string& format);
/// With notes on what the format loses.
void writeMatrix(Output& output, const SubstitutionMatrix& matrix, const std::string& format,
                 Progress& progress);

/// Row by row, as integers if all are whole.
Cell scoreRows(const SubstitutionMatrix& matrix);
/// The two residues of --cell. Throws a UsageError for anything else.
std::array<Code, 2> parseCell(const std::string& cell, Alphabet alphabet);

/// ["AR", "WY"]
Cell pairNameList(const std::vector<std::pair<Code, Code>>& pairs, Alphabet alphabet);

}  // namespace logodds
