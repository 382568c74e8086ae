#pragma once

#include <variant>

#include "core/study/recipes/adjusted.h"
#include "core/study/recipes/counted.h"
#include "core/study/recipes/from_model.h"
#include "core/study/recipes/tuned.h"

namespace logodds {

/// A published matrix, or one that was read from a file or edited. All that is known of it is in the matrix.
struct Imported {
  [[nodiscard]] static Provenance provenance(const SubstitutionMatrix& matrix) {
    return {matrix.source, matrix.training, Message::literal(matrix.source), {}, {matrix.citation}};
  }
  bool operator==(const Imported&) const = default;
};

/// How a matrix was made. Each further kind is a file in this folder, with what makes its matrices and:
///   kKind         its word in the study file
///   fields()      its keys there
///   provenance()  its training data, its prose and its citations
///   files         the data that it read, which follow when they are moved
///   name, Source  the study's item that held those, whose name it follows
using Recipe = std::variant<Imported, Counted, FromModel, Tuned, Adjusted>;

}  // namespace logodds
