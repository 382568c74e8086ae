#include "core/formats/catalogue.h"

#include <algorithm>
#include <fmt/format.h>

#include "core/base/resources.h"
#include "core/formats/citations.h"
#include "core/io/text.h"

namespace logodds {
namespace {

constexpr std::string_view kRawGitHub = "https://raw.githubusercontent.com/";

DataSet astralSet(std::string_view release, int identity) {
  const bool isScope = release.starts_with('2');
  const std::string file = fmt::format("astral-{}dom-seqres-gd-sel-gs-bib-{}-{}.fa",
                                       isScope ? "scope" : "scop", identity, release);
  // Of these, only the 40% sets are known to be kept as files. The server makes the others on request.
  const std::string address =
      identity == 40
          ? fmt::format("https://scop.berkeley.edu/downloads/{}seq-{}/{}", isScope ? "scope" : "scop",
                        release, file)
          : fmt::format(
                "https://scop.berkeley.edu/astral/subsets/?ver={}&get=bib&seqOption=1&item=seqs&cut={}",
                release, identity);
  return {
      .id = fmt::format("astral{}-{}", identity, release),
      .title = Message::literal(fmt::format("ASTRAL{} {}", identity, release)),
      .kind = DataKind::Library,
      .description =
          Message::tr("Protein domains of known structure, no two more than %1% identical, labelled "
                      "by superfamily. Both matrix papers benchmark on these.")
              .with(identity),
      .bytes = uint64_t{isScope ? 90'000U : 50'000U} * identity,
      .credit = "N. K. Fox, S. E. Brenner and J.-M. Chandonia (SCOPe, ASTRAL); A. G. Murzin et al. (SCOP)",
      .citation =
          "Fox NK, Brenner SE, Chandonia JM (2014). SCOPe: Structural Classification of "
          "Proteins-extended. Nucleic Acids Res 42:D304",
      .files = {{address, Path("astral") / file}}};
}

DataSet pfamSet(const std::string& release, std::string_view folder, uint64_t bytes, Message description) {
  return {.id = "pfam-" + release,
          .title = release == "current" ? Message::tr("Pfam seeds current")
                                        : Message::tr("Pfam seeds %1").with(release),
          .kind = DataKind::Alignments,
          .description = std::move(description),
          .bytes = bytes,
          .credit = "The Pfam consortium, CC0",
          .citation =
              "Finn RD et al. (2016). The Pfam protein families database: towards a more sustainable "
              "future. Nucleic Acids Res 44:D279",
          .files = {{fmt::format("https://ftp.ebi.ac.uk/pub/databases/Pfam/{}/Pfam-A.seed.gz", folder),
                     fmt::format("pfam/Pfam-A-{}.seed.gz", release)}}};
}

DataSet blocksSet() {
  return {.id = "blocks-5.0",
          .title = Message::literal("BLOCKS 5.0"),
          .kind = DataKind::Alignments,
          .description = Message::tr("The 2,106 ungapped blocks from which the BLOSUM series was derived."),
          .credit = "S. Henikoff and J. G. Henikoff, Fred Hutchinson Cancer Research Center",
          .citation = std::string(kHenikoff1992),
          .files = {{fmt::format("{}ewbell94/bioinf527proj/d7824f5b53eb224ac535c4791385c7eeddad5345/blosum/"
                                 "blocks_5.0.dat",
                                 kRawGitHub),
                     "blocks/blocks-5.0.dat"}}};
}

DataSet swissProtSet() {
  return {
      .id = "swissprot",
      .title = Message::literal("Swiss-Prot"),
      .kind = DataKind::Library,
      .description = Message::tr("The current release of all reviewed proteins, with their annotation and "
                                 "references, for profile search with the literature filter."),
      .bytes = 680'000'000,
      .credit = "The UniProt Consortium, CC BY 4.0",
      .citation =
          "The UniProt Consortium (2023). UniProt: the Universal Protein Knowledgebase in 2023. "
          "Nucleic Acids Res 51:D523",
      .files = {{"https://ftp.uniprot.org/pub/databases/uniprot/current_release/knowledgebase/complete/"
                 "uniprot_sprot.dat.gz",
                 "uniprot/uniprot_sprot.dat.gz"}}};
}

DataSet pfasumSet() {
  DataSet set{.id = "pfasum",
              .title = Message::tr("PFASUM11 to PFASUM100"),
              .kind = DataKind::Matrices,
              .description = Message::tr("The 90 published matrices, from the seed alignments of Pfam 29.0."),
              .credit = "F. Keul, M. Hess, M. Goesele and K. Hamacher",
              .citation = std::string(kKeul2017)};
  for (int threshold = 11; threshold <= 100; ++threshold) {
    const std::string file = fmt::format("PFASUM{}.mat", threshold);
    set.files.push_back(
        {fmt::format("{}jlparkI/resp_protein_toolkit/5edf82b9d025035d85fc62ec2416983dff544a2f/src/"
                     "resp_protein_toolkit/protein_toolkits/pfasum_matrices/{}",
                     kRawGitHub, file),
         Path(kDownloadedMatrices) / file});
  }
  return set;
}

/// The resource has a line "checksum bytes path" for each file whose address is pinned to its content.
void addChecksums(std::vector<DataSet>& sets) {
  std::map<std::string_view, std::pair<std::string_view, size_t>> known;
  for (std::string_view rest = resources().at("catalogue/checksums.txt"); !rest.empty();) {
    std::string_view line = takeField(rest, '\n');
    const std::string_view checksum = takeWord(line);
    const size_t bytes = parseCount(takeWord(line)).value_or(0);
    known[trimmed(line)] = {checksum, bytes};
  }
  for (DataSet& set : sets) {
    for (RemoteFile& file : set.files) {
      const auto found = known.find(file.path.generic_string());
      if (found == known.end()) continue;
      file.checksum = found->second.first;
      set.bytes += found->second.second;
      set.sizeIsEstimated = false;
    }
  }
}

}  // namespace

bool RemoteFile::isDownloaded() const {
  std::error_code ignored;
  return std::filesystem::is_regular_file(dataFolder() / path, ignored);
}

bool DataSet::isDownloaded() const {
  return std::ranges::all_of(files, &RemoteFile::isDownloaded);
}

const std::vector<DataSet>& catalogue() {
  static const std::vector<DataSet> all = [] {
    std::vector<DataSet> sets{
        blocksSet(),
        pfamSet("29.0", "releases/Pfam29.0", 90'000'000,
                Message::tr("The seed alignments of 16,295 families, from which PFASUM was derived.")),
        pfamSet("current", "current_release", 170'000'000,
                Message::tr("The seed alignments of the newest release.")),
        pfasumSet(), swissProtSet()};
    for (const char* release :
         {"2.08", "2.07", "2.06", "2.05", "2.04", "2.03", "2.02", "2.01", "1.75", "1.73", "1.71", "1.69",
          "1.67", "1.65", "1.63", "1.61", "1.59", "1.57", "1.55"})
      for (const int identity : {20, 40, 70}) sets.push_back(astralSet(release, identity));
    addChecksums(sets);
    return sets;
  }();
  return all;
}

const DataSet* findDataSet(std::string_view id) {
  const auto found = std::ranges::find(catalogue(), id, &DataSet::id);
  return found == catalogue().end() ? nullptr : &*found;
}

}  // namespace logodds
