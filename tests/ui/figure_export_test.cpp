#include <QSvgRenderer>
#include <QtTest>
#include <QtWidgets>

#include "core/matrix/matrix_library.h"
#include "core/report/figures/compare_figures.h"
#include "core/report/figures/hit_charts.h"
#include "core/report/figures/many_figures.h"
#include "core/report/figures/residue_figures.h"
#include "core/report/figures/series_figures.h"
#include "core/report/figures/why_figures.h"
#include "core/study/document/study.h"
#include "tests/support/data.h"
#include "tests/support/programs.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/figure.h"
#include "ui/plots/figure_dialog.h"
#include "ui/shell/theme.h"

using namespace logodds;
using namespace logodds::test;

namespace {

std::unique_ptr<Plot> linesPlot() {
  ChartData chart{.title = "Heading", .x = {"Across"}, .y = {"Up"}, .caption = "Smallprint", .hint = "Click"};
  for (int line = 1; line <= 7; ++line) {
    ChartSeries& series = chart.series.emplace_back(ChartSeries{"Line" + std::to_string(line)});
    for (int x = 0; x < 30; ++x) series.y.push_back(line * std::sqrt(x));
  }
  return makePlot({"lines", {}, chart});
}

std::unique_ptr<Plot> differencePlot(const Names& others) {
  std::vector<SubstitutionMatrix> matrices;
  for (const std::string& name : others) matrices.push_back(loadMatrix(name));
  return makePlot({"difference", {}, CompareFigures(loadMatrix("BLOSUM62"), matrices).differences()});
}

/// A PDF's page and words as Poppler reads them, in points.
struct PdfPage {
  QSizeF size;
  QMultiMap<QString, QRectF> words;

  explicit PdfPage(const QByteArray& pdf) {
    const Scratch scratch;
    writeFile(scratch.path("figure.pdf"), pdf.toStdString());
    QXmlStreamReader xml(
        QByteArray::fromStdString(run({"pdftotext", "-bbox", scratch.path("figure.pdf").string(), "-"}).out));
    while (!xml.atEnd()) {
      if (xml.readNext() != QXmlStreamReader::StartElement) continue;
      const auto number = [attributes = xml.attributes()](const char* name) {
        return attributes.value(QLatin1String(name)).toDouble();
      };
      if (xml.name() == u"page") size = {number("width"), number("height")};
      if (xml.name() == u"word")
        words.insert(xml.readElementText(),
                     {QPointF(number("xMin"), number("yMin")), QPointF(number("xMax"), number("yMax"))});
    }
  }
};

/// Those of the tabs Why, Residues, Series and Many, and a logo.
std::vector<Figure> explainingFigures() {
  const SubstitutionMatrix first = loadMatrix("CorBLOSUM61"), second = loadMatrix("PAM250");
  const ScoreExplanation why = explainScores(first, &second);
  const ResidueTree tree(first);
  const std::vector<std::string> groups = tree.groups(8);
  Progress progress;
  const ScoreSeries series = seriesFor({}, {second}).front().make(progress);
  std::vector<SubstitutionMatrix> many{first, second};
  for (const char* name : {"BLOSUM45", "BLOSUM62", "BLOSUM80", "VTML200", "MIQS", "GONNET"})
    many.push_back(loadMatrix(name));
  const std::vector<ResidueVector> logo(30, ResidueVector{2, 1, 0.5});
  return {{"shares", {}, explainedShares(why)},
          {"scatter", {}, scatterBehind(why, 0)},
          {"residues", {}, residueMapChart(first, groups)},
          {"tree", {}, residueTreeChart(tree, 8)},
          {"groups", {}, groupHeatmap(reducedMatrix(first, groups), groups)},
          {"series", {}, cellAlong(series, 4, 4, {first, second})},
          {"correlations", {}, correlationHeatmap(MatrixTree(many))},
          {"multiples", {}, smallMultiples(many, kResidues)},
          {"differences", {}, differencesFrom(first, std::span(many).subspan(2), {}, std::string(kResidues))},
          {"logo", {}, logoChart({.name = "query"}, logo, 9)}};
}

constexpr double kPointsPerMillimetre = 72 / 25.4;

}  // namespace

class FigureExportTest : public QObject {
  Q_OBJECT

  Scratch settings_;

 private slots:
  void initTestCase() {
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope,
                       QString::fromStdString(settings_.path().string()));
    QCoreApplication::setOrganizationName("test");
    applyTheme(Theme::Light);
  }

  void everyFormatHasTheSizeAskedFor() {
    const auto plot = linesPlot();
    const PaperSetup paper{.width = 85, .height = 60, .dpi = 600};
    const QImage png = QImage::fromData(plot->exported(Plot::Format::Png, paper));
    QCOMPARE(png.width(), 2008);
    COMPARE_NEAR(png.height(), 1417, 4);
    QCOMPARE(png.dotsPerMeterX(), 23622);
    QVERIFY(plot->exported(Plot::Format::Svg, paper).contains("width=\"85mm\""));
    REQUIRE_PROGRAM("pdftotext");
    const PdfPage page(plot->exported(Plot::Format::Pdf, paper));
    COMPARE_NEAR(page.size.width(), 85 * kPointsPerMillimetre, 0.5);
    COMPARE_NEAR(page.size.height(), 60 * kPointsPerMillimetre, 1);
  }

  void typeHasItsSizeAtEveryWidth() {
    REQUIRE_PROGRAM("pdftotext");
    QFont font(PaperSetup::defaultFont());
    font.setPixelSize(1000);
    const double perPoint = QFontMetricsF(font).horizontalAdvance("Across") / 1000;
    for (const auto& [width, points] : {std::pair{85, 8}, {174, 8}, {85, 6}, {250, 16}}) {
      const PdfPage page(linesPlot()->exported(Plot::Format::Pdf, {.width = width, .points = points}));
      COMPARE_NEAR(page.words.value("Across").width() / perPoint, points, 0.02 * points);
    }
  }

  void aColumnHoldsEveryWordAndScore() {
    REQUIRE_PROGRAM("pdftotext");
    const auto scores = makePlot({"scores", {}, scoreHeatmap(loadMatrix("BLOSUM62"))});
    const auto six = differencePlot({"BLOSUM45", "BLOSUM50", "BLOSUM80", "PAM250", "VTML200", "VTML160"});
    const auto lines = linesPlot();
    for (Plot* plot : {scores.get(), six.get(), lines.get()}) {
      const PdfPage page(plot->exported(Plot::Format::Pdf, {.width = 85}));
      QVERIFY(page.size.height() < 231 * kPointsPerMillimetre);
      for (const QRectF& word : page.words) QVERIFY(QRectF({}, page.size).contains(word));
    }
    QVERIFY(scores->exported(Plot::Format::Svg, {.width = 85}).count("</text>") > 440);
  }

  void theExplainingFiguresFitAColumn() {
    REQUIRE_PROGRAM("pdftotext");
    for (const Figure& figure : explainingFigures()) {
      const QByteArray pdf = makePlot(figure)->exported(Plot::Format::Pdf, {.width = 85});
      if (const QString folder = qEnvironmentVariable("LOGODDS_SCREENSHOTS"); !folder.isEmpty())
        writeFile(Path(folder.toStdString()) / ("column-" + figure.name + ".pdf"), pdf.toStdString());
      const PdfPage page(pdf);
      QVERIFY2(page.size.height() < 231 * kPointsPerMillimetre, figure.name.c_str());
      for (const QRectF& word : page.words)
        QVERIFY2(QRectF({}, page.size).contains(word), figure.name.c_str());
    }
  }

  void crowdedPanelsKeepEveryLetterAndSayWhatTheyLose() {
    const auto six = differencePlot({"BLOSUM45", "BLOSUM50", "BLOSUM80", "PAM250", "VTML200", "VTML160"});
    const QByteArray svg = six->exported(Plot::Format::Svg, {.width = 85});
    for (const char letter : kResidues) QCOMPARE(svg.count(QByteArray(">") + letter + "</text>"), 12);
    QVERIFY(six->leftOutOnPaper().contains("numbers"));
    QVERIFY(six->exported(Plot::Format::Svg, {.width = 174, .points = 5}).count("</text>") > 1000);
    QCOMPARE(six->leftOutOnPaper(), "");
  }

  void theLegendGoesWhereItIsTold() {
    REQUIRE_PROGRAM("pdftotext");
    using enum PaperSetup::Legend;
    const auto placeOf = [](PaperSetup::Legend legend) {
      const PdfPage page(linesPlot()->exported(Plot::Format::Pdf, {.legend = legend}));
      const QPointF centre = page.words.value("Line4").center();
      return QPointF(centre.x() / page.size.width(), centre.y() / page.size.height());
    };
    QVERIFY(placeOf(Above).y() < 0.15 && placeOf(Below).y() > 0.85 && placeOf(Right).x() > 0.9);
    for (const PaperSetup::Legend corner : {TopLeft, TopRight, BottomLeft, BottomRight}) {
      QCOMPARE(placeOf(corner).x() < 0.5, corner == TopLeft || corner == BottomLeft);
      QCOMPARE(placeOf(corner).y() < 0.5, corner == TopLeft || corner == TopRight);
    }
    QVERIFY(placeOf(None).isNull());
  }

  void titleAndFootnoteCanGoAndHintsNeverCome() {
    const QByteArray whole = linesPlot()->exported(Plot::Format::Svg);
    QVERIFY(whole.contains("Heading") && whole.contains("Smallprint") && !whole.contains("Click"));
    const QByteArray bare =
        linesPlot()->exported(Plot::Format::Svg, {.hasTitle = false, .hasFootnote = false});
    QVERIFY(bare.contains("Across") && !bare.contains("Heading") && !bare.contains("Smallprint"));
  }

  void greyHasNoColourAndKeepsTheOrderOfValues() {
    static const QRegularExpression colour("#(?!(..)\\1\\1)[0-9a-f]{6}");
    for (const auto& plot : {linesPlot(), differencePlot({"PAM250"})}) {
      QVERIFY(QString(plot->exported(Plot::Format::Svg)).contains(colour));
      QVERIFY(!QString(plot->exported(Plot::Format::Svg, {.isGrey = true})).contains(colour));
    }
    const PlotStyle style = PlotStyle::forPaper({.isGrey = true});
    for (int step = -4; step < 4; ++step)
      QVERIFY(style.divergingColour(step / 4.0).red() > style.divergingColour((step + 1) / 4.0).red());
  }

  void theDialogPreviewsSavesRemembersAndCopies() {
    const auto plot = linesPlot();
    const Scratch scratch;
    {
      FigureDialog dialog(*plot);
      dialog.show();
      QTRY_VERIFY(child<QLabel>(dialog, "figureSize").text().startsWith("174 × "));
      const QImage before = child<QLabel>(dialog, "figurePreview").pixmap().toImage();
      QVERIFY(!before.allGray());
      screenshot(dialog, "export-figure");
      choose(child<QComboBox>(dialog, "figurePreset"), "One column (85 mm)");
      choose(child<QComboBox>(dialog, "figureColours"), "Grey");
      choose(child<QComboBox>(dialog, "figureLegend"), "Top left");
      choose(child<QComboBox>(dialog, "figureFormat"), "PNG");
      child<QCheckBox>(dialog, "figureTitle").setChecked(false);
      child<QSpinBox>(dialog, "figureResolution").setValue(254);
      QTRY_VERIFY(child<QLabel>(dialog, "figureSize").text().contains("about 850 × "));
      QVERIFY(child<QLabel>(dialog, "figurePreview").pixmap().toImage().allGray());
      screenshot(dialog, "export-figure-grey");
      answerFileDialog(scratch.path("lines"));
      child<QPushButton>(dialog, "saveFigure").click();
      QCOMPARE(dialog.result(), QDialog::Accepted);
    }
    const QImage saved(QString::fromStdString(scratch.path("lines.png").string()));
    QCOMPARE(saved.width(), 850);

    FigureDialog again(*plot);
    QCOMPARE(child<QComboBox>(again, "figureLegend").currentText(), "Top left");
    QCOMPARE(child<QComboBox>(again, "figureFormat").currentText(), "PNG");
    child<QAction>(*plot, "copy-figure").trigger();
    QCOMPARE(QGuiApplication::clipboard()->image(), saved);
    const QByteArray svg = QGuiApplication::clipboard()->mimeData()->data("image/svg+xml");
    QVERIFY(QSvgRenderer(svg).isValid() && !svg.contains("Heading"));
  }
};

QTEST_MAIN(FigureExportTest)
#include "figure_export_test.moc"
