#include "core/study/run/search_records.h"

#include <cstring>

#include "core/study/run/cbor.h"

namespace logodds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage, errorsPerQuery, quadratic, linear, plain, trueHits, errors,
                                   hitsAboveCut)

SearchFigures figuresOf(const RankedHits& hits, const Labels& labels, const CoverageOptions& options) {
  SearchFigures figures{.sequences = labels.superfamilyOf.size(),
                        .hits = hits.size(),
                        .coverage = coverageAt(hits, labels, options),
                        .halves = coverageByHalf(hits, labels, options)};
  for (const Coverage& point : coverageCurve(hits, labels, options.sameFold))
    figures.curve.push_back(point.of(options.normalisation));
  return figures;
}

std::string encodeNotes(const std::vector<Message>& notes) {
  nlohmann::json texts = nlohmann::json::array();
  for (const Message& note : notes) texts.push_back(note.text());
  return cborOf(texts);
}

std::vector<Message> decodeNotes(std::string_view bytes) {
  // A search's notes have no arguments, so each is its own pattern, and can still be translated.
  const auto asPattern = &Message::tr;
  std::vector<Message> notes;
  for (const auto& text : nlohmann::json::from_cbor(bytes))
    notes.push_back(asPattern(text.get<std::string>().c_str()));
  return notes;
}

std::string encodeFits(std::span<const ScoreFit> fits) {
  std::vector<float> knots;
  for (const ScoreFit& fit : fits)
    for (const LengthCurve* curve : {&fit.mean, &fit.deviation})
      knots.insert(knots.end(), curve->knots.begin(), curve->knots.end());
  return {reinterpret_cast<const char*>(knots.data()), knots.size() * sizeof(float)};
}

std::vector<ScoreFit> decodeFits(std::string_view bytes) {
  std::array<float, LengthCurve::kKnots> knots{};
  std::vector<ScoreFit> fits(bytes.size() / (2 * sizeof(knots)));
  for (ScoreFit& fit : fits) {
    for (LengthCurve* curve : {&fit.mean, &fit.deviation}) {
      std::memcpy(knots.data(), bytes.data(), sizeof(knots));
      bytes.remove_prefix(sizeof(knots));
      std::ranges::copy(knots, curve->knots.begin());
    }
  }
  return fits;
}

std::string encodeFigures(const SearchFigures& figures) {
  nlohmann::json json{{"sequences", figures.sequences},
                      {"hits", figures.hits},
                      {"coverage", figures.coverage},
                      {"curve", figures.curve},
                      {"local", figures.isLocal}};
  if (figures.halves) json["halves"] = *figures.halves;
  return cborOf(json);
}

SearchFigures decodeFigures(std::string_view bytes) {
  const auto json = nlohmann::json::from_cbor(bytes);
  SearchFigures figures{.sequences = json.at("sequences"),
                        .hits = json.at("hits"),
                        .coverage = json.at("coverage"),
                        .curve = json.at("curve"),
                        .isLocal = json.value("local", true),
                        .knowsNesting = json.contains("local")};
  if (json.contains("halves")) figures.halves = json["halves"].get<HalfCoverages>();
  return figures;
}

}  // namespace logodds
