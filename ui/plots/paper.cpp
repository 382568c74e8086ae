#include "ui/plots/paper.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QSettings>

#include <algorithm>

#include "ui/state/preferences.h"

namespace logodds {
namespace {

void visitChoices(auto& paper, auto&& choice) {
  choice("width", paper.width);
  choice("height", paper.height);
  choice("font", paper.font);
  choice("points", paper.points);
  choice("title", paper.hasTitle);
  choice("footnote", paper.hasFootnote);
  choice("grey", paper.isGrey);
  choice("dpi", paper.dpi);
}

}  // namespace

QString PaperSetup::defaultFont() {
  for (const char* family : {"Arial", "Helvetica", "Liberation Sans", "Nimbus Sans"})
    if (QFontDatabase::families().contains(family)) return family;
  return QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).family();
}

PaperSetup PaperSetup::remembered() {
  QSettings settings;
  settings.beginGroup(preference::kFigure);
  PaperSetup paper;
  visitChoices(paper, [&]<class Value>(const char* key, Value& value) {
    value = settings.value(key, value).template value<Value>();
  });
  paper.legend =
      static_cast<Legend>(std::clamp(settings.value("legend").toInt(), 0, static_cast<int>(Legend::None)));
  paper.width = std::clamp(paper.width, kLeastSide, kMostSide);
  paper.height = paper.height < kLeastSide ? 0 : std::min(paper.height, kMostSide);
  paper.points = std::clamp(paper.points, kLeastPoints, kMostPoints);
  paper.dpi = std::clamp(paper.dpi, kLeastDpi, kMostDpi);
  return paper;
}

void PaperSetup::remember() const {
  QSettings settings;
  settings.beginGroup(preference::kFigure);
  visitChoices(*this, [&](const char* key, const auto& value) { settings.setValue(key, value); });
  settings.setValue("legend", static_cast<int>(legend));
}

}  // namespace logodds
