#pragma once

#include "core/base/progress.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// For protein. Series by series, each in the order of its numbers. A matrix's `method` names its series.
const std::vector<std::string>& builtInMatrixNames();
/// For any alphabet; they include match and mismatch scores such as "+1/-1".
std::vector<std::string> builtInMatrixNames(Alphabet alphabet);
/// The one that is used unless another is chosen, and that new matrices are held against.
std::string usualMatrixName(Alphabet alphabet);
/// The matrices in the data folder, such as the published PFASUM series once it has been downloaded.
std::vector<std::string> downloadedMatrixNames();
/// Whether loadMatrix() takes this for the name of a built-in or downloaded matrix, and not for a path.
bool isMatrixName(std::string_view name);

/// A built-in or downloaded matrix by its name in any letter case, or else a file, named after the file.
/// FILE:NAME is an entry of an AAindex file, and is named by its accession.
/// One in whole bits or frequencies is given a unit and rounded. A file with the scores of a built-in
/// matrix gets that one's unit, entropy and citation. Asymmetry and skipped rows are noted.
/// "@K" after either says that the scores are in units of 1/K bit.
/// "+1/-1" scores a match and a mismatch in the stated or expected alphabet, or else in DNA. A matrix of
/// another alphabet than the stated one is an Error.
SubstitutionMatrix loadMatrix(const std::string& given, Progress& progress,
                              const AlphabetChoice& alphabet = {});
SubstitutionMatrix loadMatrix(const std::string& nameOrPath, const AlphabetChoice& alphabet = {});
/// The same for pasted text. It is called `name` unless its header has a name.
SubstitutionMatrix importMatrix(const std::string& name, std::string_view text, Progress& progress,
                                const AlphabetChoice& alphabet = {});

/// Says that the scores, as they stand, are in units of 1/scale bit, as a header would.
SubstitutionMatrix withUnit(SubstitutionMatrix matrix, double scale);

}  // namespace logodds
