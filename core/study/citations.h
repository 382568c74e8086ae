#pragma once

#include "core/formats/citations.h"

// The works that a report's methods paragraph names, besides those of the matrices.
namespace logodds {

inline constexpr std::string_view kAltschul1997 =
    "Altschul SF et al. (1997). Gapped BLAST and PSI-BLAST: a new generation of protein database search "
    "programs. "
    "Nucleic Acids Res 25:3389";
inline constexpr std::string_view kBrenner1998 =
    "Brenner SE, Chothia C, Hubbard TJP (1998). Assessing sequence comparison methods with reliable "
    "structurally "
    "identified distant evolutionary relationships. PNAS 95:6073";
inline constexpr std::string_view kGreenBrenner2002 =
    "Green RE, Brenner SE (2002). Bootstrapping and normalization for enhanced evaluations of pairwise "
    "sequence "
    "comparison. Proc IEEE 90:1834";
inline constexpr std::string_view kPearson1998 =
    "Pearson WR (1998). Empirical statistical estimates for sequence similarity searches. J Mol Biol "
    "276:71";
inline constexpr std::string_view kPrice2005 =
    "Price GA, Crooks GE, Green RE, Brenner SE (2005). Statistical evaluation of pairwise protein sequence "
    "comparison "
    "with the Bayesian bootstrap. Bioinformatics 21:3824";
inline constexpr std::string_view kSmithWaterman1981 =
    "Smith TF, Waterman MS (1981). Identification of common molecular subsequences. J Mol Biol 147:195";

}  // namespace logodds
