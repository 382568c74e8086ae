#include "app/cli/command.h"
#include "core/search/literature/literature.h"

namespace logodds {
namespace {

class PubmedIdsCommand : public Command {
 public:
  Arguments arguments() override {
    return {{.name = "SWISSPROT", .target = &library_, .help = "A Swiss-Prot flat file", .required = true}};
  }

  void run(Output& output, Progress& progress) override {
    output.write(Literature({}, {.sequenceFiles = {library_}}, progress).citedPubmedIds());
  }

 private:
  std::string library_;
};

}  // namespace

NamedCommand pubmedIdsCommand() {
  return {"pubmed-ids", "List the PubMed ids that a Swiss-Prot file cites, for fetching their abstracts",
          "pubmed-ids uniprot_sprot.dat.gz -o ids.txt", std::make_shared<PubmedIdsCommand>()};
}

}  // namespace logodds
