#pragma once

#include <string_view>

// The works that a report's methods paragraph names.
namespace logodds {

inline constexpr std::string_view kAltschul1997 =
    "Altschul SF et al. (1997) Gapped BLAST and PSI-BLAST: a new generation of protein database search "
    "programs. "
    "Nucleic Acids Res 25:3389-3402.";
inline constexpr std::string_view kBrenner1998 =
    "Brenner SE, Chothia C, Hubbard TJP (1998) Assessing sequence comparison methods with reliable "
    "structurally "
    "identified distant evolutionary relationships. PNAS 95:6073-6078.";
inline constexpr std::string_view kGreenBrenner2002 =
    "Green RE, Brenner SE (2002) Bootstrapping and normalization for enhanced evaluations of pairwise "
    "sequence "
    "comparison. Proc IEEE 90:1834-1847.";
inline constexpr std::string_view kHenikoff1992 =
    "Henikoff S, Henikoff JG (1992) Amino acid substitution matrices from protein blocks. PNAS "
    "89:10915-10919.";
inline constexpr std::string_view kHess2016 =
    "Hess M, Keul F, Goesele M, Hamacher K (2016) Addressing inaccuracies in BLOSUM computation improves "
    "homology "
    "search performance. BMC Bioinformatics 17:189.";
inline constexpr std::string_view kKeul2017 =
    "Keul F, Hess M, Goesele M, Hamacher K (2017) PFASUM: a substitution matrix from Pfam structural "
    "alignments. "
    "BMC Bioinformatics 18:293.";
inline constexpr std::string_view kPearson1998 =
    "Pearson WR (1998) Empirical statistical estimates for sequence similarity searches. J Mol Biol "
    "276:71-84.";
inline constexpr std::string_view kPrice2005 =
    "Price GA, Crooks GE, Green RE, Brenner SE (2005) Statistical evaluation of pairwise protein sequence "
    "comparison "
    "with the Bayesian bootstrap. Bioinformatics 21:3824-3831.";
inline constexpr std::string_view kSmithWaterman1981 =
    "Smith TF, Waterman MS (1981) Identification of common molecular subsequences. J Mol Biol 147:195-197.";
inline constexpr std::string_view kStyczynski2008 =
    "Styczynski MP, Jensen KL, Rigoutsos I, Stephanopoulos G (2008) BLOSUM62 miscalculations improve search "
    "performance. Nat Biotechnol 26:274-275.";

}  // namespace logodds
