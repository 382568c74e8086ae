#include "core/report/methods_text.h"

#include <algorithm>
#include <set>
#include <utility>

#include "core/base/prose.h"
#include "core/derive/models/model_methods.h"
#include "core/io/text.h"
#include "core/report/data_citations.h"

namespace logodds {
namespace {

/// Recipes that differ only in the threshold or the distance share their sentences.
void describeMatrices(const Study& study, ReportSection& section) {
  std::vector<std::pair<Counted, std::set<int>>> counted;
  std::vector<Message> others;
  std::set<double> scales;
  for (const StudyMatrix& matrix : study.matrices) {
    const Provenance provenance = matrix.provenance();
    std::ranges::remove_copy(provenance.citations, std::back_inserter(section.citations), "");
    if (!matrix.isImported() && matrix.scale) scales.insert(*matrix.scale);
    if (std::holds_alternative<FromModel>(matrix.recipe)) continue;
    if (!matrix.counted()) {
      std::ranges::copy(provenance.methods, std::back_inserter(others));
      continue;
    }
    Counted recipe = *matrix.counted();
    const int threshold = std::exchange(recipe.options.threshold, 0);
    auto group = std::ranges::find_if(counted, [&](const auto& known) { return known.first == recipe; });
    if (group == counted.end()) group = counted.insert(group, {recipe, {}});
    group->second.insert(threshold);
  }
  for (const auto& [recipe, thresholds] : counted)
    std::ranges::move(recipe.methodsAt({thresholds.begin(), thresholds.end()}),
                      std::back_inserter(section.methods));
  for (const SubstitutionModel& model : modelsIn(study)) {
    std::set<double> distances;
    for (const StudyMatrix& matrix : study.matrices)
      if (const auto* recipe = std::get_if<FromModel>(&matrix.recipe); recipe && recipe->model == model)
        distances.insert(recipe->distance);
    std::ranges::move(modelMethods(model, {distances.begin(), distances.end()}),
                      std::back_inserter(section.methods));
  }
  std::ranges::move(others, std::back_inserter(section.methods));
  if (scales.size() == 1)
    section.methods.push_back(
        Message::tr("Scores were rounded to units of %1.").with(unitLabel(*scales.begin())));
  if (scales.size() > 1)
    section.methods.push_back(Message::tr("Scores were rounded to units of between %1 and %2.")
                                  .with(unitLabel(*scales.rbegin()), unitLabel(*scales.begin())));
}

Table referenceTable(std::vector<std::string> citations) {
  const auto authorsAndYear = [](std::string_view citation) {
    return citation.substr(0, citation.find(')'));
  };
  std::ranges::sort(citations);
  citations.erase(std::ranges::unique(citations, {}, authorsAndYear).begin(), citations.end());
  Table table{.key = "references", .columns = {{"citation", Message::tr("References")}}};
  for (const std::string& citation : citations) table.rows.push_back({citation});
  return table;
}

}  // namespace

std::string authorYear(std::string_view reference) {
  const size_t bracket = reference.find(" (");
  if (bracket == std::string_view::npos || reference.find(')') != bracket + 6 ||
      !parseNumber(reference.substr(bracket + 2, 4)))
    return {};
  std::string_view authors = reference.substr(0, bracket);
  const auto count = authors.ends_with(" et al.") ? 3 : std::ranges::count(authors, ',') + 1;
  // Each is a surname and initials.
  const auto surname = [](std::string_view author) {
    return std::string(trimmed(author.substr(0, author.rfind(' '))));
  };
  std::string names = surname(authors.substr(0, std::min(authors.find(','), authors.find(" et al."))));
  if (count == 2) names += " and " + surname(authors.substr(authors.find(',') + 1));
  return names + (count > 2 ? " et al. " : " ") + std::string(reference.substr(bracket + 2, 4));
}

Message withSource(const std::string& name, std::string_view reference) {
  const std::string source = authorYear(reference);
  return source.empty() ? Message::literal(name) : Message::tr("%1 (%2)").with(name, source);
}

Message contendersInProse(const std::vector<const StudyMatrix*>& matrices) {
  constexpr size_t kMostOwn = 3;
  std::vector<Message> items, published;
  for (const StudyMatrix* matrix : matrices) {
    if (matrix->isImported())
      published.push_back(withSource(matrix->name, matrix->citation));
    else
      items.push_back(Message::literal(matrix->name));
  }
  if (items.size() > kMostOwn) items = {Message::tr("%1 matrices made as described").with(items.size())};
  std::ranges::move(published, std::back_inserter(items));
  return listInProse(items);
}

ReportSection methodsSection(const Study& study, const std::vector<ReportSection>& sections) {
  ReportSection all{.title = Message::tr("Methods")};
  std::set<std::string> said;
  Phrases paragraph;
  const auto say = [&](const std::vector<Message>& sentences) {
    for (const Message& sentence : sentences)
      if (said.insert(sentence.text()).second) paragraph.emplace_back(sentence);
  };
  describeMatrices(study, all);
  say(std::exchange(all.methods, {}));
  // The first benchmark goes on from the matrices, and each further one has a paragraph of its own.
  for (bool isFirst = true; const ReportSection& section : sections) {
    if (!section.methods.empty() && !std::exchange(isFirst, false) && !paragraph.empty())
      all.paragraphs.push_back(joinPhrases(std::exchange(paragraph, {}), " "));
    say(section.methods);
    all.citations.insert(all.citations.end(), section.citations.begin(), section.citations.end());
  }
  citeData(study, all);
  all.methods.push_back(Message::tr("All results were computed with LogOdds %1.").with(LOGODDS_VERSION));
  say(all.methods);
  all.paragraphs.push_back(joinPhrases(paragraph, " "));
  all.tables.push_back(referenceTable(all.citations));
  return all;
}

}  // namespace logodds
