#pragma once

#include "core/derive/derivation.h"
#include "core/study/recipes/provenance.h"

namespace logodds {

struct StudyMatrix;

/// Alignments to derive matrices from.
struct AlignmentSource {
  std::string name;
  std::vector<DataFile> files;
  DerivationOptions options;  ///< the current settings, with the families that are left out

  static void fields(auto& source, auto&& field) {
    field("name", source.name);
    field("files", source.files);
    field("method", source.options.method);
    field("threshold", source.options.threshold);
    field("scale", source.options.scale);
    field("min_width", source.options.minWidth);
    field("left_out", source.options.leftOut);
    field("alphabet", source.options.alphabet);
    field("letters_from", source.options.lettersFrom);
    field("pseudocounts", source.options.pseudocounts);
  }
  bool operator==(const AlignmentSource&) const = default;
};

/// Pairs were counted in this source, with its options as they were then.
struct Counted : AlignmentSource {
  using Source = AlignmentSource;
  static constexpr std::string_view kKind = "counted";

  /// How many counted. Older studies do not say.
  std::optional<int> families, sequences;

  static void fields(auto& recipe, auto&& field) {
    AlignmentSource::fields(recipe, field);
    field("families", recipe.families);
    field("sequences", recipe.sequences);
  }
  [[nodiscard]] Provenance provenance(const SubstitutionMatrix& matrix) const;
  /// For the methods paragraph: how this recipe made a matrix at each of these thresholds.
  [[nodiscard]] std::vector<Message> methodsAt(const std::vector<int>& thresholds) const;
  /// The counts follow from the rest.
  bool operator==(const Counted& other) const { return AlignmentSource::operator==(other); }
};

/// The matrices of one method at these thresholds, each with its recipe, from one pass over the source. A
/// threshold that yields no matrix gets a note; if none does, that is an error.
std::vector<StudyMatrix> deriveRange(AlignmentSource source, Method method,
                                     const std::vector<int>& thresholds, Progress& progress);

/// Puts the name of a derived matrix into the language of its user.
void translateName(SubstitutionMatrix& matrix, const Message::Translator& translate);

}  // namespace logodds
