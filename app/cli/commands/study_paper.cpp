#include "app/cli/command.h"
#include "app/cli/study_arguments.h"
#include "core/study/papers/ready_studies.h"

namespace logodds {
namespace {

class StudyPaperCommand : public Command {
 public:
  Arguments arguments() override {
    std::vector<std::string> ids(readyPapers().size());
    std::ranges::transform(readyPapers(), ids.begin(), &ReadyPaper::id);
    return {{.name = "PAPER", .target = &paper_, .help = "Which paper", .required = true, .choices = ids},
            study_.study(),
            {"--data", &places_, "Local copies under their usual names, or folders that hold them", "PATH"},
            study_.force()};
  }

  void run(Output& output, Progress& progress) override {
    std::vector<DataNeed> needs = needsOf(paper_);
    findCopies(needs, {places_.begin(), places_.end()}, progress);
    const Study study = readyStudy(paper_, needs, progress);
    Message work = study_.create(study, progress);
    if (study.libraries.empty() && study.references.empty())
      work = Message::tr(
          "There is nothing to run, as no data to benchmark on was found. Name its folder with --data");
    for (const DataNeed& need : needs)
      output.print("{:<14} {}\n", need.name,
                   need.found.empty() ? "missing: " + need.fileName : need.found.string());
    output.print("{}\n", work.text());
  }

 private:
  StudyArguments study_;
  std::string paper_;
  std::vector<std::string> places_;
};

}  // namespace

NamedCommand studyPaperCommand() {
  return {"study paper", "Set up a paper's study for whatever part of its data is at hand",
          "study paper keul2017 keul.logodds --data downloads", std::make_shared<StudyPaperCommand>()};
}

}  // namespace logodds
