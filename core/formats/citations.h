#pragma once

#include <string_view>

// The publications of the built-in matrices and of the catalogue's data.
namespace logodds {

inline constexpr std::string_view kHenikoff1992 =
    "Henikoff S, Henikoff JG (1992). Amino acid substitution matrices from protein blocks. PNAS 89:10915";
inline constexpr std::string_view kStyczynski2008 =
    "Styczynski MP, Jensen KL, Rigoutsos I, Stephanopoulos G (2008). BLOSUM62 miscalculations improve search "
    "performance. Nat Biotechnol 26:274";
inline constexpr std::string_view kHess2016 =
    "Hess M, Keul F, Goesele M, Hamacher K (2016). Addressing inaccuracies in BLOSUM computation improves "
    "homology search performance. BMC Bioinformatics 17:189";
inline constexpr std::string_view kKeul2017 =
    "Keul F, Hess M, Goesele M, Hamacher K (2017). PFASUM: a substitution matrix from Pfam structural "
    "alignments. BMC Bioinformatics 18:293";
inline constexpr std::string_view kMueller2002 =
    "Müller T, Spang R, Vingron M (2002). Estimating amino acid substitution models. Mol Biol Evol 19:8";
inline constexpr std::string_view kDayhoff1978 =
    "Dayhoff MO, Schwartz RM, Orcutt BC (1978). A model of evolutionary change in proteins. Atlas of Protein "
    "Sequence and Structure 5(3):345";
inline constexpr std::string_view kJones1992 =
    "Jones DT, Taylor WR, Thornton JM (1992). The rapid generation of mutation data matrices from protein "
    "sequences. CABIOS 8:275";
inline constexpr std::string_view kKann2000 =
    "Kann M, Qian B, Goldstein RA (2000). Optimization of a new score function for the detection of remote "
    "homologs. Proteins 41:498";
inline constexpr std::string_view kWhelan2001 =
    "Whelan S, Goldman N (2001). A general empirical model of protein evolution derived from multiple "
    "protein "
    "families using a maximum likelihood approach. Mol Biol Evol 18:691";
inline constexpr std::string_view kLe2008 =
    "Le SQ, Gascuel O (2008). An improved general amino acid replacement matrix. Mol Biol Evol 25:1307";
inline constexpr std::string_view kPrillo2023 =
    "Prillo S, Deng Y, Boyeau P, Li X, Chen PY, Song YS (2023). CherryML: scalable maximum likelihood "
    "estimation of phylogenetic models. Nat Methods";
inline constexpr std::string_view kYu2003 =
    "Yu YK, Wootton JC, Altschul SF (2003). The compositional adjustment of amino acid substitution "
    "matrices. "
    "PNAS 100:15688";

inline constexpr std::string_view kVanKempen2024 =
    "van Kempen M, Kim SS, Tumescheit C, Mirdita M, Lee J, Gilchrist CLM, Söding J, Steinegger M (2024) Fast "
    "and accurate protein structure search with Foldseek. Nat Biotechnol 42:243-246";

}  // namespace logodds
