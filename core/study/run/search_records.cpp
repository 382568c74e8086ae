#include "core/study/run/search_records.h"

#include <bit>
#include <cstring>
#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/evaluate/confusions.h"
#include "core/evaluate/sensitivity.h"

namespace logodds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Coverage, errorsPerQuery, quadratic, linear, plain, trueHits, errors,
                                   hitsAboveCut)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BestFigures, sensitivity, sensitivityByQuery, isCutShort, confusions,
                                   mostConfused, itsErrors)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BootstrapResult, rounds, band)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Resampled, groups, observed, rounds)

namespace {

static_assert(std::endian::native == std::endian::little, "stored hits are little-endian");

/// The fewest bytes that hold any place in the library.
size_t placeWidth(size_t sequences) {
  return (std::bit_width(sequences) + 7) / 8;
}

}  // namespace

SearchFigures figuresOf(std::span<const Hit> hits, const Labels& labels, const CoverageOptions& options) {
  SearchFigures figures{.sequences = labels.superfamilyOf.size(),
                        .hits = hits.size(),
                        .coverage = coverageAt(hits, labels, options),
                        .halves = coverageByHalf(hits, labels, options)};
  for (const Coverage& point : coverageCurve(hits, labels, options.sameFold))
    figures.curve.push_back(point.of(options.normalisation));
  return figures;
}

std::string cborOf(const nlohmann::json& json) {
  std::string bytes;
  nlohmann::json::to_cbor(json, bytes);
  return bytes;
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

BestFigures bestFiguresOf(std::span<const Hit> hits, const Labels& labels, const CoverageOptions& options) {
  const Sensitivity sensitivity = sensitivityOf(hits, labels);
  const std::vector<Confusion> confusions = errorsAboveCut(hits, labels, options);
  BestFigures figures{sensitivity.mean(), sensitivity.meanByQuery(), sensitivity.isCutShort(),
                      confusions.size()};
  if (!confusions.empty()) {
    figures.mostConfused = {labels.superfamilyNames[confusions[0].one],
                            labels.superfamilyNames[confusions[0].other]};
    figures.itsErrors = confusions[0].hits.size();
  }
  return figures;
}

std::string encodeHits(std::span<const Hit> hits, size_t sequences) {
  const size_t width = placeWidth(sequences);
  std::string bytes;
  bytes.reserve(hits.size() * (2 * width + sizeof(float)));
  for (const Hit& hit : hits) {
    bytes.append(reinterpret_cast<const char*>(&hit.query), width);
    bytes.append(reinterpret_cast<const char*>(&hit.subject), width);
    bytes.append(reinterpret_cast<const char*>(&hit.strength), sizeof(float));
  }
  return bytes;
}

std::vector<Hit> decodeHits(std::string_view bytes, size_t sequences) {
  const size_t width = placeWidth(sequences);
  const size_t stride = 2 * width + sizeof(float);
  std::vector<Hit> hits(bytes.size() / stride);
  const char* next = bytes.data();
  for (Hit& hit : hits) {
    std::memcpy(&hit.query, next, width);
    std::memcpy(&hit.subject, next + width, width);
    std::memcpy(&hit.strength, next + 2 * width, sizeof(float));
    if (std::max(hit.query, hit.subject) >= sequences)
      throw Error(Message::tr("The stored hits do not belong to this library"));
    next += stride;
  }
  return hits;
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

std::string encodeBestFigures(const BestFigures& figures) {
  return cborOf(figures);
}

BestFigures decodeBestFigures(std::string_view bytes) {
  return nlohmann::json::from_cbor(bytes);
}

std::string encodeResampled(const Resampled& resampled) {
  return cborOf(resampled);
}

Resampled decodeResampled(std::string_view bytes) {
  return nlohmann::json::from_cbor(bytes);
}

std::string encodeBootstrap(const BootstrapResult& result) {
  return cborOf(result);
}

BootstrapResult decodeBootstrap(std::string_view bytes) {
  return nlohmann::json::from_cbor(bytes);
}

}  // namespace logodds
