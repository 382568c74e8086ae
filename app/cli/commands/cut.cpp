#include "app/cli/alphabet_argument.h"
#include "app/cli/command.h"
#include "core/study/document/cut_library.h"
#include "core/study/document/study_data.h"

namespace logodds {
namespace {

class CutCommand : public Command {
 public:
  Arguments arguments() override {
    return {
        {.name = "LIBRARY", .target = &library_, .help = "The sequences", .required = true},
        {.name = "FILE", .target = &file_, .help = "The FASTA file to write", .required = true},
        {"--identity", &identity_, "No two sequences that remain are more identical, in %", "PERCENT", true},
        {"--labels", &labels_, "A table of labels", "FILE"},
        alphabet_.argument()};
  }

  void run(Output& output, Progress& progress) override {
    LibrarySource source{nameOfData(library_), {library_}};
    if (!labels_.empty()) source.labels = DataFile{labels_};
    const LibrarySource cut = writeCutLibrary(source, identity_, file_, progress, alphabet_.choice());
    output.print("{}\n", cut.sequences.path.string());
    if (cut.labels) output.print("{}\n", cut.labels->path.string());
  }

 private:
  std::string library_;
  std::string file_;
  std::string labels_;
  AlphabetArgument alphabet_;
  double identity_ = 0;
};

}  // namespace

NamedCommand cutCommand() {
  return {"cut", "Cut a library down to a maximum identity", "cut library.fa library-20.fa --identity 20",
          std::make_shared<CutCommand>()};
}

}  // namespace logodds
