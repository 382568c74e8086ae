#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/message.h"

namespace logodds {

enum class Method { Blosum, Rblosum, Corblosum, Pfasum };
inline constexpr std::array kMethods{Method::Blosum, Method::Rblosum, Method::Corblosum, Method::Pfasum};

/// Thresholds are whole percentages of identity from 0 to 100, or this one, which no two rows reach.
inline constexpr int kNoClustering = 101;

/// All that tells one method from another.
struct Rules {
  Method method;
  std::string_view name;     ///< "CorBLOSUM"
  std::string_view key;      ///< in commands and files: "corblosum"
  std::string_view authors;  ///< "Hess et al. 2016"
  std::string_view citation;
  Message summary;
  /// The threshold, as a number of columns, is rounded down, so rows link a little below it.
  bool truncatesThreshold = false;
  /// A pair of rows is weighted by the cluster of the later row alone, so row order matters.
  bool weighsLaterRowOnly = false;
  /// Counts whole gapped families, each divided by its number of rows, and shares B, Z, J and X among the
  /// residues they stand for. Otherwise only gap-free blocks count.
  bool usesWholeFamilies = false;
};

const Rules& rulesOf(Method method);

/// By name or key, in any letter case.
std::optional<Method> methodNamed(std::string_view name);

/// "CorBLOSUM61 from blocks-5.0". With the source in its name, nobody takes it for the published matrix.
std::string derivedName(Method method, int threshold, std::string_view source);

}  // namespace logodds
