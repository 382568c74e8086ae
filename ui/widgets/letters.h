#pragma once

#include <QColor>
#include <QPainterPath>

#include "core/model/alphabet.h"

class QPainter;

// How the letters of sequences look, in alignments and in logos.
namespace logodds {

/// Invalid for what is no residue. An alphabet without colours of its own gets protein's, or else hues.
QColor colourOfLetter(Alphabet alphabet, char letter);
/// The kind of residue that a letter's colour stands for, in a word or two; empty if it has no colour.
QString residueKindName(Alphabet alphabet, char letter);

class LogoLetters {
 public:
  /// The letters' colours are mixed with a little of `ink`, or are all `ink` without `isColoured`.
  LogoLetters(Alphabet alphabet, QFont font, const QColor& ink, bool isColoured = true);

  /// From the bottom of `column` up, the highest letter on top.
  void paintStack(QPainter& painter, const ResidueVector& bits, const QRectF& column,
                  double pixelsPerBit) const;

 private:
  std::vector<QPainterPath> shapes_;
  std::vector<QColor> colours_;
};

}  // namespace logodds
