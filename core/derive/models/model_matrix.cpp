#include "core/derive/models/model_matrix.h"

#include <boost/math/tools/roots.hpp>
#include <cmath>
#include <fmt/format.h>

#include "core/base/decimal.h"
#include "core/derive/derivation.h"
#include "core/formats/citations.h"
#include "core/formats/matrices/model_file.h"
#include "core/io/text.h"
#include "core/matrix/log_odds.h"
#include "core/matrix/matrix_facts.h"
#include "core/matrix/score_table.h"

namespace logodds {
namespace {

constexpr std::pair<std::string_view, std::string_view> kBuiltInModels[] = {
    {"Dayhoff", kDayhoff1978}, {"JTT", kJones1992}, {"WAG", kWhelan2001}, {"LG", kLe2008}};

/// `falling` falls with the distance. `refusal` takes the model's name and the two ends of the range.
double distanceWhere(const MarkovProcess& process, const std::function<double(double)>& falling,
                     double wanted, const Message& refusal) {
  const double least = falling(kMostDistance), most = falling(kLeastDistance);
  if (!(wanted >= least && wanted <= most))
    throw UsageError(
        refusal.with(process.model().name, decimalMessage(least, 2), decimalMessage(most, 2), wanted));
  const auto [low, high] =
      boost::math::tools::bisect([&](double distance) { return falling(distance) - wanted; }, kLeastDistance,
                                 kMostDistance, boost::math::tools::eps_tolerance<double>(40));
  return (low + high) / 2;
}

Message threeFigures(double number) {
  return decimalMessage(fmt::format("{:.3g}", number));
}

}  // namespace

std::vector<std::string> builtInModelNames() {
  std::vector<std::string> names;
  for (const auto& [name, citation] : kBuiltInModels) names.emplace_back(name);
  return names;
}

SubstitutionModel loadModel(const std::string& given, Progress& progress, std::optional<Alphabet> stated) {
  for (const auto& [name, citation] : kBuiltInModels) {
    if (upperCased(name) != upperCased(given)) continue;
    LineReader lines(Path(fmt::format(":models/{}.dat", name)), progress);
    SubstitutionModel model = readModels(lines).front();
    model.name = name;
    model.citation = citation;
    if (stated) requireSameAlphabet(model.alphabet, Message::literal(name), *stated, Message::tr("the data"));
    return model;
  }
  std::error_code ignored;
  const size_t colon = std::filesystem::exists(given, ignored) ? std::string::npos : given.rfind(':');
  const Path file = given.substr(0, colon);
  if (!std::filesystem::exists(file, ignored))
    throw Error(Message::tr("%1 is neither a file nor one of the models %2")
                    .with(given, joined(builtInModelNames(), ", ")));
  LineReader lines(file, progress);
  const auto models = readModels(lines, colon == std::string::npos ? "" : given.substr(colon + 1), stated);
  if (models.size() == 1) return models.front();
  std::vector<std::string> names(models.size());
  std::ranges::transform(models, names.begin(), &SubstitutionModel::name);
  lines.failAt(0, Message::tr("name one of its models, as FILE:NAME. It has %1").with(joined(names, ", ")));
}

std::string pamText(double distance) {
  return fmt::format("{:.4g}", 100 * distance);
}

SubstitutionMatrix matrixAt(const MarkovProcess& process, double distance, std::optional<int> scale) {
  if (!(distance >= kLeastDistance && distance <= kMostDistance))
    throw UsageError(
        Message::tr("The distance must be from %1 to %2 substitutions a site (PAM %3 to %4), not %5")
            .with(kLeastDistance, kMostDistance, 100 * kLeastDistance, 100 * kMostDistance, distance));
  validate(DerivationOptions{.scale = scale});
  const SubstitutionModel& model = process.model();
  const LogOdds odds = logOddsOf(process.pairsAt(distance));
  if (!odds.isInformative())
    throw Error(Message::tr(
        "No matrix: at this distance the pairs are just those expected by chance. Take a shorter one"));
  SubstitutionMatrix matrix{.name = fmt::format("{} at PAM {}", model.name, pamText(distance)),
                            .alphabet = model.alphabet,
                            .entropy = odds.entropy,
                            .expected = odds.expected,
                            .targetFrequencies = odds.target,
                            .method = model.name,
                            .source = model.source,
                            .citation = model.citation,
                            .training = model.training};
  setScores(matrix, odds.bits, scale.value_or(scaleForEntropy(odds.entropy)), odds.background,
            model.alphabet.matrixExtras());
  requireScoreLimit(matrix);
  return matrix;
}

double entropyAt(const MarkovProcess& process, double distance) {
  return logOddsOf(process.pairsAt(distance)).entropy;
}

double distanceAtIdentity(const MarkovProcess& process, double identity) {
  return distanceWhere(
      process, [&](double distance) { return 100 * process.identityAt(distance); }, 100 * identity,
      Message::tr("Under %1, identity lies between %2% and %3%, so no distance gives %4%"));
}

double distanceAtEntropy(const MarkovProcess& process, double entropy) {
  return distanceWhere(
      process, [&](double distance) { return entropyAt(process, distance); }, entropy,
      Message::tr("Under %1, relative entropy lies between %2 and %3 bits, so no distance gives %4"));
}

double distanceMatching(const MarkovProcess& process, const SubstitutionMatrix& other) {
  const std::optional<double> entropy = matrixFacts(other).entropy;
  if (!entropy)
    throw Error(
        Message::tr("%1 has no relative entropy to match: its scores are not log-odds").with(other.name));
  return distanceAtEntropy(process, *entropy);
}

ModelSteps explainCell(const MarkovProcess& process, double distance, Code first, Code second) {
  const std::vector<double>& frequencies = process.model().frequencies;
  ModelSteps steps{.rate = std::abs(process.rate(first, second)),
                   .chance = process.pairsAt(distance)[first][second] / frequencies[first],
                   .frequency = frequencies[second]};
  steps.odds = steps.chance / steps.frequency;
  steps.bits = std::log2(steps.odds);

  const double stays = std::exp(process.rate(first, first) * distance);
  const double apart = process.rate(second, second) - process.rate(first, first);
  const double once = steps.rate * stays * (apart == 0 ? distance : std::expm1(apart * distance) / apart);
  steps.direct = std::min(1.0, (first == second ? stays : once) / steps.chance);
  double most = 0;
  for (Code through = 0; through < process.size(); ++through) {
    const double flow = process.rate(first, through) * process.rate(through, second);
    if (through == first || through == second || flow <= most) continue;
    most = flow;
    steps.detour = through;
  }
  return steps;
}

std::vector<Message> cellStory(const MarkovProcess& process, double distance,
                               const SubstitutionMatrix& matrix, Code first, Code second) {
  const ModelSteps steps = explainCell(process, distance, first, second);
  const char from = matrix.alphabet.letterOf(first), to = matrix.alphabet.letterOf(second);
  const Message pam = decimalMessage(pamText(distance)), chance = threeFigures(100 * steps.chance),
                direct = decimalMessage(100 * steps.direct, 0);
  std::vector<Message> story;
  if (first == second) {
    story = {Message::tr("%1 changes %2 times as fast as the average residue.")
                 .with(from, threeFigures(steps.rate)),
             Message::tr("At PAM %1, %2% of all %3 are %3 again, and %4% of those never changed.")
                 .with(pam, chance, from, direct)};
  } else {
    story = {
        Message::tr("%1 turns into %2 at a rate of %3: their exchangeability, %4, times the frequency of %2.")
            .with(from, to, threeFigures(steps.rate),
                  threeFigures(process.model().exchangeability(first, second))),
        Message::tr("At PAM %1, %2% of all %3 have become %4, and %5% of those in one step.")
            .with(pam, chance, from, to, direct)};
  }
  if (steps.detour)
    story.push_back(
        Message::tr("The likeliest detour is through %1.").with(matrix.alphabet.letterOf(*steps.detour)));
  story.push_back(Message::tr("By chance %1% would be %2, so the odds are %3, or %4 bits.")
                      .with(threeFigures(100 * steps.frequency), to, threeFigures(steps.odds),
                            decimalMessage(steps.bits, 2)));
  story.push_back(
      Message::tr("In units of 1/%1 bit that is %2, which rounds to %3.")
          .with(*matrix.scale, decimalMessage(*matrix.scale * steps.bits, 2), matrix.at(first, second)));
  return story;
}

}  // namespace logodds
