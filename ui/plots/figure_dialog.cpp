#include "ui/plots/figure_dialog.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFontComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>

#include <array>

#include "ui/plots/plot.h"
#include "ui/state/preferences.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"

namespace logodds {
namespace {

struct SizePreset {
  const char* title;
  int width;
  int points;
};

constexpr std::array kSizePresets{
    SizePreset{QT_TRANSLATE_NOOP("logodds::FigureDialog", "One column (%1 mm)"), 85, 8},
    SizePreset{QT_TRANSLATE_NOOP("logodds::FigureDialog", "One and a half columns (%1 mm)"), 114, 8},
    SizePreset{QT_TRANSLATE_NOOP("logodds::FigureDialog", "Two columns (%1 mm)"), 174, 8},
    SizePreset{QT_TRANSLATE_NOOP("logodds::FigureDialog", "Slide (%1 mm)"), 250, 16}};

QString figureFormatKey() {
  return QString(preference::kFigure) + "/format";
}

}  // namespace

FigureDialog::FigureDialog(Plot& plot)
    : QDialog(&plot),
      plot_(plot),
      preview_(described(new QLabel, "figurePreview", tr("Preview"))),
      size_(quietLabel({}, "figureSize")) {
  setWindowTitle(tr("Export Figure"));
  setType(this, Type::Control);
  preview_->setAlignment(Qt::AlignCenter);
  preview_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  preview_->setBackgroundRole(QPalette::Mid);
  preview_->setAutoFillBackground(true);
  previewing_.setSingleShot(true);
  connect(&previewing_, &QTimer::timeout, this, &FigureDialog::showPreview);

  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
  QPushButton* copy = buttons->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
  copy->setObjectName("copyFigure");
  QPushButton* save = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
  save->setObjectName("saveFigure");
  auto* grid = new QGridLayout(this);
  grid->setHorizontalSpacing(kWideSpace);
  grid->addWidget(makeChoices(PaperSetup::remembered()), 0, 0, Qt::AlignTop);
  grid->addWidget(preview_, 0, 1);
  grid->addWidget(sideBySide({size_, buttons}), 1, 0, 1, 2);
  grid->setColumnMinimumWidth(0, 16 * fontMetrics().height());
  grid->setColumnStretch(1, 1);
  grid->setRowStretch(0, 1);
  size_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
  save->setDefault(true);
  resize(980, 600);

  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(copy, &QPushButton::clicked, this, [this] {
    plot_.copy(paper());
    accept();
  });
  connect(save, &QPushButton::clicked, this, [this] {
    if (plot_.save(static_cast<Plot::Format>(format_->currentIndex()), paper())) accept();
  });
}

QWidget* FigureDialog::makeChoices(const PaperSetup& paper) {
  const auto follow = [this](auto* control, auto signal) {
    connect(control, signal, this, [this] { previewing_.start(); });
    return control;
  };
  const auto number = [&](const char* name, const QString& title, const QString& unit, int least, int most,
                          int value) {
    auto* box = described(new QSpinBox, name, title);
    box->setRange(least, most);
    box->setSuffix(' ' + unit);
    box->setValue(value);
    return follow(box, &QSpinBox::valueChanged);
  };
  const auto choice = [&](const char* name, const QString& title, const QStringList& items, int index) {
    auto* box = described(new QComboBox, name, title);
    box->addItems(items);
    box->setCurrentIndex(index);
    return follow(box, &QComboBox::currentIndexChanged);
  };
  const auto tick = [&](const char* name, const QString& title, bool isOn) {
    auto* box = described(new QCheckBox(title), name, title);
    box->setChecked(isOn);
    return follow(box, &QCheckBox::toggled);
  };

  preset_ = described(new QComboBox, "figurePreset", tr("Size"));
  preset_->setPlaceholderText(tr("Your own"));
  for (const SizePreset& preset : kSizePresets)
    preset_->addItem(tr(preset.title).arg(preset.width), preset.width);
  connect(preset_, &QComboBox::activated, this, [this](int index) {
    width_->setValue(kSizePresets[index].width);
    height_->setValue(height_->minimum());
    points_->setValue(kSizePresets[index].points);
  });
  width_ = number("figureWidth", tr("Width"), tr("mm"), PaperSetup::kLeastSide, PaperSetup::kMostSide,
                  paper.width);
  height_ = number("figureHeight", tr("Height"), tr("mm"), PaperSetup::kLeastSide - 1, PaperSetup::kMostSide,
                   paper.height);
  height_->setSpecialValueText(tr("to suit"));
  font_ = described(new QFontComboBox, "figureFont", tr("Font"));
  font_->setFontFilters(QFontComboBox::ScalableFonts);
  font_->setEditable(false);
  font_->setCurrentFont(PlotStyle::forPaper(paper).font);
  follow(font_, &QFontComboBox::currentFontChanged);
  points_ = number("figurePoints", tr("Type size"), tr("pt"), PaperSetup::kLeastPoints,
                   PaperSetup::kMostPoints, paper.points);
  title_ = tick("figureTitle", tr("Title"), paper.hasTitle);
  footnote_ = tick("figureFootnote", tr("Footnote"), paper.hasFootnote);
  legend_ = choice("figureLegend", tr("Legend"),
                   {tr("Above"), tr("Below"), tr("On the right"), tr("Top left"), tr("Top right"),
                    tr("Bottom left"), tr("Bottom right"), tr("None")},
                   static_cast<int>(paper.legend));
  legend_->setEnabled(plot_.hasLegend());
  colours_ = choice("figureColours", tr("Colours"), {tr("Colour"), tr("Grey")}, paper.isGrey);
  constexpr int kPdf = static_cast<int>(Plot::Format::Pdf);
  format_ = choice("figureFormat", tr("Format"), {"PNG", "SVG", "PDF"},
                   std::clamp(QSettings().value(figureFormatKey(), kPdf).toInt(), 0, kPdf));
  dpi_ = number("figureResolution", tr("Resolution"), tr("dpi"), PaperSetup::kLeastDpi, PaperSetup::kMostDpi,
                paper.dpi);
  dpi_->setSingleStep(150);
  dpi_->setToolTip(plainTip(tr("Of a PNG file and of a copy. SVG and PDF are vectors.")));
  return controlColumn({preset_, controlPair(width_, height_), font_, points_, controlPair(legend_, colours_),
                        controlPair(title_, footnote_), controlPair(format_, dpi_)});
}

PaperSetup FigureDialog::paper() const {
  return {.width = width_->value(),
          .height = height_->value() < PaperSetup::kLeastSide ? 0 : height_->value(),
          .font = font_->currentFont().family(),
          .points = points_->value(),
          .hasTitle = title_->isChecked(),
          .hasFootnote = footnote_->isChecked(),
          .legend = static_cast<PaperSetup::Legend>(legend_->currentIndex()),
          .isGrey = colours_->currentIndex() == 1,
          .dpi = dpi_->value()};
}

void FigureDialog::showPreview() {
  constexpr double kInch = 25.4;
  const PaperSetup chosen = paper();
  preset_->setCurrentIndex(preset_->findData(chosen.width));
  const QSize room =
      (preview_->size() - 2 * QSize(kWideSpace, kWideSpace)).expandedTo({40, 40}) * devicePixelRatio();
  PaperSetup shown = chosen;
  shown.dpi = qCeil(1.5 * room.width() * kInch / chosen.width);  // finer than the screen, for smooth lines
  const QImage picture = plot_.picture(shown);
  QPixmap fitted = QPixmap::fromImage(picture.scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation));
  fitted.setDevicePixelRatio(devicePixelRatio());
  preview_->setPixmap(fitted);
  const QSizeF size = QSizeF(picture.size()) * chosen.width / picture.width();
  const QSizeF dots = size * chosen.dpi / kInch;
  const QString millimetres = tr("%1 × %2 mm").arg(countText(size.width()), countText(size.height()));
  size_->setText(
      format_->currentIndex() == static_cast<int>(Plot::Format::Png)
          ? tr("%1, about %2 × %3 pixels").arg(millimetres, countText(dots.width()), countText(dots.height()))
          : millimetres);
  if (const QString lost = plot_.leftOutOnPaper(); !lost.isEmpty())
    size_->setText(size_->text() + '\n' + lost);
}

void FigureDialog::resizeEvent(QResizeEvent* event) {
  QDialog::resizeEvent(event);
  previewing_.start();
}

void FigureDialog::done(int result) {
  paper().remember();
  QSettings().setValue(figureFormatKey(), format_->currentIndex());
  QDialog::done(result);
}

}  // namespace logodds
