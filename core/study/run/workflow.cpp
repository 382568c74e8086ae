#include "core/study/run/workflow.h"

#include <fmt/format.h>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

namespace logodds {
namespace {

// Snakemake reads braces in file names as wildcards and passes commands to a shell. So it works inside the
// results folder, where every name is a hash, and the user's paths reach it only through functions and :q.
constexpr std::string_view kSnakefileRules = R"(
workdir: RESULTS

localrules: report

rule report:
    input: list(SEQUELS)
    output: "report.json"
    params: command=lambda wildcards: [PROGRAM, "study", "report", STUDY, "--json"]
    shell: "{params.command:q} --output {output}"

for number, batch in enumerate(BATCHES, 1):
    rule:
        name: "batch_%d" % number
        output: batch
        params: command=lambda wildcards: [PROGRAM, "study", "run", STUDY]
        threads: int(config.get("threads", 8))
        resources: mem_mb=3000
        shell: "{params.command:q} --threads {threads} --only {output}"

# Tasks that are known only from the results of others: a gap grid's growth, the bootstraps.
for number, (sequel, needs) in enumerate(SEQUELS.items(), 1):
    rule:
        name: "sequel_%d" % number
        input: needs
        output: touch(sequel)
        params: command=lambda wildcards: [PROGRAM, "study", "run", STUDY]
        threads: int(config.get("threads", 8))
        resources: mem_mb=3000
        shell: "{params.command:q} --threads {threads} --only {output}"
)";

/// A JSON string is a Python string too.
std::string pythonLiteral(const Path& path) {
  return nlohmann::json(path.string()).dump();
}

}  // namespace

std::string snakemakeWorkflow(const Sweeps& sweeps, const WorkflowOptions& options) {
  const Path study = resolvedPath(options.studyFile);
  std::string text = fmt::format(
      "# Written by LogOdds {}. Run it with: snakemake --cores all --snakefile THIS_FILE\n"
      "# Options: --config threads=N program=PATH\n\n"
      "PROGRAM = config.get(\"program\", {})\nSTUDY = {}\nRESULTS = {}\nBATCHES = [\n",
      LOGODDS_VERSION, pythonLiteral(options.program), pythonLiteral(study),
      pythonLiteral(ResultStore::of(study).folder()));
  std::set<std::string> seen;
  std::map<std::string, std::set<std::string>> sequels;
  for (const Sweep& sweep : sweeps) {
    for (const Task& task : sweep.tasks(ResultStore::empty())) {
      if (!task.needs.empty()) continue;
      sequels[sweep.key].insert(task.strand.empty() ? task.key : task.strand);
      if (!task.strand.empty()) sequels[task.strand].insert(task.key);
      if (!seen.insert(task.key).second) continue;
      if ((seen.size() - 1) % options.batchSize == 0)
        text += seen.size() == 1 ? "    [\n" : "    ],\n    [\n";
      text += fmt::format("        \"{}\",\n", task.key);
    }
  }
  text += seen.empty() ? "]\n" : "    ],\n]\n";
  return text.append("SEQUELS = " + nlohmann::json(sequels).dump(4) + "\n").append(kSnakefileRules);
}

}  // namespace logodds
