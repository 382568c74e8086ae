#pragma once

#include <optional>

#include "core/model/alphabet.h"
#include "core/report/phrase.h"
#include "core/report/series_colours.h"

namespace logodds {

struct ChartAxis {
  Phrase title;  ///< with its unit
  bool logarithmic = false;
  /// An end that is left out fits the data.
  std::optional<double> lowest;
  std::optional<double> highest;
  /// Names for the places 0, 1, 2 ..., shown instead of numbers.
  Phrases categories;
  bool wholeNumbers = false;  ///< no ticks between them

  [[nodiscard]] Phrase categoryAt(double value) const;
  bool operator==(const ChartAxis&) const = default;
};

struct ChartSeries {
  /// Bars of several series stand side by side; those of a Histogram touch, and x is their centre. Spans are
  /// the intervals alone, as bars across rows.
  enum class Kind { Line, Steps, LineAndPoints, Points, Bars, Histogram, Spans };

  Phrase name;  ///< in the legend; a series without one is left out of it
  Kind kind = Kind::Line;
  std::vector<double> x;  ///< 0, 1, 2 ... if left empty
  std::vector<double> y;  ///< NaN leaves a gap
  /// An interval for each point: a band around a Line or Steps, whiskers on the rest.
  std::vector<double> low;
  std::vector<double> high;
  bool intervalsAlongX = false;
  Phrases labels;  ///< written beside the points, or above the bars; empty ones are skipped
  Phrases tips;    ///< each point's name in its read-out and in CSV, where a label is not enough
  /// A place in the palette, or kNeutralColour; by default the series' own place.
  std::optional<int> colour;
  bool dashed = false;
  bool emphasised = false;  ///< a thicker line, or larger points
  std::string matrix;       ///< the name of the matrix that it stands for, if any

  [[nodiscard]] Phrase nameOfPoint(size_t index) const;
};

/// A line across the whole chart.
struct ChartGuide {
  enum class Kind { Vertical, Horizontal, Diagonal };  ///< the diagonal is y = x

  Kind kind = Kind::Vertical;
  double value = 0;
  Phrase label;
  bool draggable = false;
};

/// Curves, scatter plots, bars and histograms, in any mixture.
struct ChartData {
  Phrase title;
  ChartAxis x;
  ChartAxis y;
  std::vector<ChartSeries> series;
  std::vector<ChartGuide> guides;
  bool hasLegend = true;
  Phrase caption;  ///< small print below
  Phrase hint;     ///< more of it, for the screen alone: what a click does, or what the colours mean
  /// Makes it a sequence logo: a series for each residue, whose heights are stacked as letters.
  std::optional<Alphabet> logoAlphabet;
};

}  // namespace logodds
