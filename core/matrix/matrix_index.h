#pragma once

#include "core/base/message.h"
#include "core/model/substitution_matrix.h"

namespace logodds {

/// What a person finds a matrix by.
struct IndexEntry {
  std::string name;
  std::optional<int> year;
  Message purpose;
  std::string source;
  std::string citation;

  /// Whether each word of the query is somewhere in it, in any letter case. "1990-1995" is a range of years.
  [[nodiscard]] bool matches(std::string_view query, const Message::Translator& translate = {}) const;
};

/// A published matrix's purpose is its own or follows from its entropy or its number. Any other has only what
/// its entropy says. publicationOf() a name will do, so that no file need be read.
IndexEntry indexEntryOf(const SubstitutionMatrix& matrix);

/// The names, with each AAindex file of several matrices replaced by FILE:NAME for all of them.
std::vector<std::string> withAllEntries(const std::vector<std::string>& given);

}  // namespace logodds
