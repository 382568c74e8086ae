#pragma once

#include <nlohmann/json.hpp>

#include "core/evaluate/bootstrap.h"

// Results that are no plain arrays are stored as CBOR, with the names of their fields.
namespace logodds {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Interval, low, high)

inline std::string cborOf(const nlohmann::json& json) {
  std::string bytes;
  nlohmann::json::to_cbor(json, bytes);
  return bytes;
}

}  // namespace logodds
