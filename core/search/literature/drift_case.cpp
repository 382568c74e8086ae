#include "core/search/literature/drift_case.h"

#include <fmt/format.h>

#include "core/base/random.h"
#include "core/model/residues.h"

namespace logodds {
namespace {

using Topic = std::array<std::string_view, 12>;

constexpr Topic kKinaseTopic{"kinase",  "phosphorylates", "ATP",       "serine",    "threonine", "signalling",
                             "cascade", "activation",     "cytosolic", "regulates", "mitosis",   "substrate"};
constexpr Topic kTransporterTopic{"transporter", "membrane", "sugar",     "uptake",  "permease", "symport",
                                  "proton",      "gradient", "periplasm", "glucose", "helix",    "substrate"};
constexpr Topic kOtherTopic{"ribosome", "chaperone", "repair",     "synthase",  "secreted", "zinc",
                            "nuclear",  "lipid",     "hydrolysis", "cytosolic", "membrane", "regulates"};

class DriftBuilder {
 public:
  std::string randomResidues(size_t length) { return mutated(std::string(length, 'A'), 1); }

  /// Each residue is drawn anew with this chance.
  std::string mutated(std::string residues, double chance) {
    for (char& residue : residues)
      if (random_.uniform() < chance) residue = kResidues[random_.weighted(kRobinsonBackground)];
    return residues;
  }

  void add(const std::string& name, int superfamily, std::string residues, const Topic& topic) {
    std::string text(topic.front());
    for (int word = 0; word < 14; ++word) (text += ' ') += topic[random_.below(topic.size())];
    for (int word = 0; word < 4; ++word) (text += ' ') += kOtherTopic[random_.below(kOtherTopic.size())];
    built.library.sequences.push_back({.name = name, .residues = std::move(residues)});
    built.library.labels.superfamilyOf.push_back(superfamily);
    built.texts.table += fmt::format("{}\t{}\n", name, text);
  }

  DriftCase built;

 private:
  Random random_{1};
};

}  // namespace

DriftCase driftCase() {
  DriftBuilder builder;
  builder.built.library = {.name = "drift",
                           .labels = {.superfamilyNames = {"kinases", "transporters"}, .foldOf = {0, 1}}};
  const std::string domain = builder.randomResidues(110);
  const std::string transporter = builder.randomResidues(130);
  const std::string tail = builder.randomResidues(transporter.size());
  builder.add("kinase_query", 0, builder.mutated(domain, 0.3) + tail, kKinaseTopic);
  for (int member = 1; member <= 18; ++member)
    builder.add(fmt::format("kinase_{}", member), 0, builder.mutated(domain, member <= 12 ? 0.35 : 0.68),
                kKinaseTopic);

  std::string bridge = transporter;
  for (size_t position = 0; position < bridge.size(); position += 3) bridge[position] = tail[position];
  builder.add("bridge", 1, bridge, kTransporterTopic);
  for (int member = 1; member <= 25; ++member)
    builder.add(fmt::format("transporter_{}", member), 1, builder.mutated(transporter, 0.2),
                kTransporterTopic);
  for (int member = 1; member <= 955; ++member)
    builder.add(fmt::format("other_{}", member), Labels::kUnknown, builder.randomResidues(60 + member % 250),
                kOtherTopic);
  builder.built.query = builder.built.library.sequences.front();
  return std::move(builder.built);
}

}  // namespace logodds
