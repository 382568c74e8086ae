#include <QSvgRenderer>
#include <QtTest>
#include <QtWidgets>

#include "core/matrix/matrix_library.h"
#include "tests/support/data.h"
#include "tests/ui/support/screenshot.h"
#include "tests/ui/support/test_window.h"
#include "ui/plots/chart_geometry.h"
#include "ui/plots/chart_plot.h"
#include "ui/plots/figure.h"
#include "ui/plots/heatmap_plot.h"
#include "ui/shell/theme.h"
#include "ui/state/text.h"
#include "ui/widgets/table_view.h"

using namespace logodds;
using namespace logodds::test;

namespace {

using Kind = ChartSeries::Kind;

void open(QWidget& widget) {
  widget.resize(700, 560);
  widget.show();
  QVERIFY(QTest::qWaitForWindowActive(&widget));
}

QColor colourAt(Plot& plot, double x, double y, int panel = 0) {
  const QPoint pixel = pixelAt(plot, x, y, panel);
  return plot.grab().toImage().pixelColor(pixel);
}

ChartData curves() {
  return {.title = "Curves",
          .x = {.title = "Coverage"},
          .y = {.title = "Errors", .logarithmic = true},
          .series = {{.name = "<b>A</b>",
                      .x = {0, 1, 2, 3},
                      .y = {0, 0.01, 1, 100},
                      .low = {0, 0.9, 1.8, 2.7},
                      .high = {0, 1.1, 2.2, 3.3},
                      .intervalsAlongX = true},
                     {.name = "=B", .kind = Kind::Points, .x = {2.5}, .y = {0.1}, .labels = {"lone"}}},
          .guides = {{.value = 0.5, .label = "cut", .draggable = true}}};
}

}  // namespace

class PlotsTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { applyTheme(Theme::Light); }

  void aHeatmapIsBlueAboveZeroAndRedBelowOnOneScale() {
    HeatmapData data{.valueTitle = "v", .rows = {"a"}, .columns = {"x", "y", "z"}, .panels = {"p", "q"}};
    data.cells = {{2}, {0}, {-2}, {1}, {2}, {}};
    HeatmapPlot plot("map", "Map");
    plot.setData(data);
    open(plot);
    const PlotStyle style = PlotStyle::of(plot);
    QCOMPARE(colourAt(plot, 0, 0), style.divergingColour(1));
    QVERIFY(style.divergingColour(1).blue() > style.divergingColour(1).red());
    QVERIFY(colourAt(plot, 1, 0).lightness() > 245);
    QCOMPARE(colourAt(plot, 2, 0), style.divergingColour(-1));
    QCOMPARE(colourAt(plot, 0, 0, 1), style.divergingColour(0.5));
    QCOMPARE(colourAt(plot, 2, 0, 1), PlotStyle::of(plot).grid);

    data.cells.assign(6, {0});
    plot.setData(data);
    QCOMPARE(colourAt(plot, 0, 0), style.divergingColour(0));
    plot.setPalette(themePalette(true));
    QVERIFY2(colourAt(plot, 0, 0).lightness() < 60, "Zero must not glare on a dark ground");
  }

  void seriesColoursDifferForColourBlindReaders() {
    using Rows = std::array<QVector3D, 3>;
    // Normal sight, and deuteranopia and protanopia after Machado, Oliveira and Fernandes (2009).
    const std::array<Rows, 3> sights{
        {{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
         {{{0.367, 0.861, -0.228}, {0.280, 0.673, 0.047}, {-0.012, 0.043, 0.969}}},
         {{{0.152, 1.053, -0.205}, {0.115, 0.786, 0.099}, {-0.004, -0.048, 1.052}}}}};
    const auto times = [](const Rows& rows, QVector3D vector) {
      const auto row = [&](int place) { return QVector3D::dotProduct(rows[place], vector); };
      return QVector3D(row(0), row(1), row(2));
    };
    const auto inOklab = [&](const Rows& sight, const QColor& colour) {
      const QColor linear =
          QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(colour);
      const QVector3D cones = times({{{0.412, 0.536, 0.051}, {0.212, 0.681, 0.107}, {0.088, 0.282, 0.630}}},
                                    times(sight, {linear.redF(), linear.greenF(), linear.blueF()}));
      return times({{{0.210, 0.794, -0.004}, {1.978, -2.429, 0.451}, {0.026, 0.783, -0.809}}},
                   {std::cbrt(cones.x()), std::cbrt(cones.y()), std::cbrt(cones.z())});
    };
    for (const Rows& sight : sights)
      for (const bool dark : {false, true})
        for (int first = 0; first < kSeriesColourCount; ++first)
          for (int second = 0; second < first; ++second)
            QCOMPARE_GT(inOklab(sight, seriesColour(first, dark))
                            .distanceToPoint(inOklab(sight, seriesColour(second, dark))),
                        0.1F);
  }

  void aMatrixKeepsItsColourAndSharesItWithNoOther() {
    Study study;
    for (const char* name : {"a", "BLOSUM62", "b", "c", "d", "e", "f", "g"})
      study.matrices.push_back({{.name = name}});
    const auto colours = [&](const Names& matrices) {
      ChartData chart;
      for (const std::string& matrix : matrices) chart.series.push_back({.matrix = matrix});
      std::vector<int> found;
      for (const ChartSeries& series : inStudyColours(study, chart).series) found.push_back(*series.colour);
      return found;
    };
    QCOMPARE(colours({"b", "BLOSUM62", "a"}), (std::vector{1, 6, 0}));
    QCOMPARE(colours({"a", "g", "unknown", "b"}), (std::vector{0, 2, 3, 1}));
  }

  void aHeatmapAnswersMouseAndKeys() {
    HeatmapPlot plot("map", "Map");
    plot.setData(scoreHeatmap(loadMatrix("BLOSUM62")));
    open(plot);
    QSignalSpy clicks(&plot, &HeatmapPlot::cellClicked);
    QCOMPARE(plot.readOutAt(pixelAt(plot, 18, 17)), "W–Y\nScore (1/2 bit): 2");
    clickAt(plot, 18, 17);
    QTest::keyClick(&plot, Qt::Key_Left);
    QCOMPARE(QList(clicks), QList<QVariantList>({{17, 18, 0}, {17, 17, 0}}));

    const QPoint tryptophan = pixelAt(plot, 17, 17);
    const int cellWidth = tryptophan.x() - pixelAt(plot, 16, 17).x();
    scroll(plot, tryptophan, 4);
    QVERIFY((pixelAt(plot, 17, 17) - tryptophan).manhattanLength() <= 3);
    QVERIFY(pixelAt(plot, 17, 17).x() - pixelAt(plot, 16, 17).x() > 2 * cellWidth);
    screenshot(plot, "heatmap-zoomed");
    QTest::mouseDClick(&plot, Qt::LeftButton);
    QCOMPARE(pixelAt(plot, 17, 17).x() - pixelAt(plot, 16, 17).x(), cellWidth);
  }

  void aChartReadsOutClicksZoomsAndDragsItsGuide() {
    ChartPlot plot("curves", "Curves");
    plot.setData(curves());
    open(plot);
    screenshot(plot, "curves");
    QCOMPARE(plot.readOutAt(pixelAt(plot, 2, 1)), "<b>A</b>\nCoverage: 2\nErrors: 1\nInterval: 1.8 to 2.2");
    QVERIFY(plainTip("<b>A</b>").contains("&lt;b&gt;"));
    QSignalSpy points(&plot, &ChartPlot::pointClicked);
    clickAt(plot, 2.5, 0.1);
    clickAt(plot, 1, 10);
    QCOMPARE(QList(points), QList<QVariantList>({{1, 0}}));

    QSignalSpy drags(&plot, &ChartPlot::guideDragged);
    QTest::mousePress(&plot, Qt::LeftButton, {}, pixelAt(plot, 0.5, 1));
    QTest::mouseMove(&plot, pixelAt(plot, 1.5, 1));
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, pixelAt(plot, 1.5, 1));
    COMPARE_NEAR(drags.last()[1].toDouble(), 1.5, 0.01);

    const QPoint corner = pixelAt(plot, 3, 100);
    scroll(plot, pixelAt(plot, 2, 1), 3);
    const QPoint held = pixelAt(plot, 2, 1);
    QTest::mousePress(&plot, Qt::LeftButton, {}, held);
    QTest::mouseMove(&plot, held + QPoint(40, 30));
    QTest::mouseRelease(&plot, Qt::LeftButton, {}, held + QPoint(40, 30));
    plot.setData(curves());
    QVERIFY((pixelAt(plot, 2, 1) - held - QPoint(40, 30)).manhattanLength() < 12);
    scroll(plot, held, -9);
    QVERIFY((pixelAt(plot, 3, 100) - corner).manhattanLength() <= 3);
  }

  void theZoomStaysWhileResultsComeInAndGoesWithOtherData() {
    ChartPlot plot("curves", "Curves");
    ChartData data = curves();
    plot.setData(data);
    open(plot);
    const auto isZoomed = [&] { return !plot.rect().contains(pixelAt(plot, 3, 100)); };
    scroll(plot, pixelAt(plot, 1, 0.1), 5);
    data.series[1].y = {0.2};
    plot.setData(data);
    QVERIFY(isZoomed());
    data.series[0].y[1] = 0.02;
    data.series[1].y = {0.3};
    plot.setData(data);
    QVERIFY(!isZoomed());
  }

  void aCloudOfPointsIsDrawnWhereItLies() {
    ChartSeries cloud{.kind = Kind::Points, .x = {0, 1}, .y = {0, 1}};
    cloud.x.resize(2000, 0.25);
    cloud.y.resize(2000, 0.75);
    ChartPlot plot("cloud", "Cloud");
    plot.setData({.series = {cloud}});
    open(plot);
    QVERIFY(colourAt(plot, 0.25, 0.75).saturation() > 200);
    QCOMPARE(colourAt(plot, 0.75, 0.25).saturation(), 0);
    QCOMPARE(plot.exported(Plot::Format::Svg).count("<image"), 0);
  }

  void theAxisAboutALoneValueKeepsItsSign() {
    const ChartData data{.series = {{.kind = Kind::Points, .x = {0.125}, .y = {0}}}};
    QCOMPARE(spanOf(data, Qt::Horizontal).lowest, 0.1125);
    QCOMPARE(spanOf(data, Qt::Horizontal).highest, 0.1375);
    QCOMPARE(spanOf(data, Qt::Vertical).highest, 0.5);
  }

  void barsStandSideBySideAndFollowTheTheme() {
    ChartPlot plot("bars", "Bars");
    plot.setData(
        {.x = {.categories = {"one", "two"}},
         .y = {.title = "Q"},
         .series = {{.name = "A", .kind = Kind::Bars, .y = {1, 2}, .low = {0.8, 1.7}, .high = {1.1, 2.2}},
                    {.name = "B", .kind = Kind::Bars, .y = {3, 1}, .labels = {"best", "n.s."}}}});
    open(plot);
    screenshot(plot, "bars");
    QCOMPARE(plot.readOutAt(pixelAt(plot, 0.2, 1)), "B\nbest\none\nQ: 3");
    QVERIFY(plot.readOutAt(pixelAt(plot, 0.8, 1)).startsWith("A\ntwo"));
    applyTheme(Theme::Dark);
    QTRY_VERIFY(plot.grab().toImage().pixelColor(2, 2).lightness() < 60);
    QCOMPARE(QImage::fromData(plot.exported(Plot::Format::Png)).pixelColor(2, 2), QColor(Qt::white));
    applyTheme(Theme::Light);
  }

  void figuresExportAsVectorsWithoutBeingShown() {
    HeatmapPlot map("map", "Map");
    map.setData(scoreHeatmap(loadMatrix("BLOSUM62")));
    ChartPlot chart("curves", "Curves");
    chart.setData(curves());
    for (Plot* plot : std::initializer_list<Plot*>{&map, &chart}) {
      const QByteArray svg = plot->exported(Plot::Format::Svg);
      QVERIFY(QSvgRenderer(svg).isValid());
      QVERIFY(!svg.contains("<image"));
      const QByteArray pdf = plot->exported(Plot::Format::Pdf);
      QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/Font") && !pdf.contains("/Subtype /Image"));
    }
    QVERIFY(map.exported(Plot::Format::Svg).count("</text>") > 440);
    QVERIFY(chart.exported(Plot::Format::Svg).contains("&lt;b&gt;A"));
    const Scratch scratch;
    answerFileDialog(scratch.path("map"));
    QVERIFY(map.save(Plot::Format::Png, {}));
    QCOMPARE(readFile(scratch.path("map.png")), map.exported(Plot::Format::Png).toStdString());

    QLocale::setDefault(QLocale::German);
    const QByteArray csv = chart.exported(Plot::Format::Csv);
    QLocale::setDefault(QLocale::c());
    QVERIFY(csv.startsWith("Series,Coverage,Errors,Low,High,Label\n"));
    QVERIFY(csv.endsWith("'=B,2.5,0.1,,,lone\n"));
  }

  void nothingStraysBeyondTheAxesInSvg() {
    ChartPlot plot("line", "Line");
    plot.setData({.x = {.lowest = 0, .highest = 1},
                  .y = {.lowest = 0, .highest = 1},
                  .series = {{.kind = Kind::Bars, .x = {0.5}, .y = {5}, .colour = 1}}});
    QImage picture(680, 440, QImage::Format_RGB32);
    QPainter painter(&picture);
    QSvgRenderer(plot.exported(Plot::Format::Svg)).render(&painter);
    QVERIFY(picture.pixelColor(340, 100).saturation() > 100);
    QCOMPARE(picture.pixelColor(340, 3), QColor(Qt::white));
  }

  void numbersHaveATrueMinusAndZeroHasNone() {
    const Table table{.columns = {{}, {{}, {}, 1, 'f'}}, .rows = {{-4, -0.04}, {0, -0.06}}};
    QCOMPARE(cellText(table, 0, 0) + cellText(table, 0, 1) + cellText(table, 1, 1), "−40.0−0.1");
  }

  void aPanelLeavesOutWhatItLacksAndReportsTheWholesCells() {
    HeatmapData map{.rowTitle = "Extend",
                    .columnTitle = "Open",
                    .rows = {"1", "2"},
                    .columns = {"5", "7", "9"},
                    .panels = {"A", "B"}};
    map.makeCells();
    map.at(0, 0, 0).value = map.at(1, 1, 0).value = 1;
    map.at(1, 2, 1).value = 42;
    HeatmapPlot plot("grid", "Grid");
    plot.setData(map);
    open(plot);
    QCOMPARE(plot.readOutAt(pixelAt(plot, 0, 0, 1)), "Extend: 2\nOpen: 9\n42");
    QCOMPARE(plot.readOutAt(pixelAt(plot, 1, 1, 1)), "");
    const QSignalSpy cells(&plot, &HeatmapPlot::cellActivated);
    clickAt(plot, 0, 0, 1);
    QTest::keyClick(&plot, Qt::Key_Right);
    QTest::keyClick(&plot, Qt::Key_Return);
    QCOMPARE(QList<QVariantList>(cells), QList<QVariantList>(2, {1, 2, 1}));
  }

  void aNarrowTableShortensItsTextAndKeepsItsNumbers() {
    TableView view("table", "Table");
    const std::string name(40, 'n');
    view.setTable({.columns = {{"A"}, {"B"}, {"E", {}, 6, 'f'}}, .rows = {{name, name, 12345.678901}}});
    open(view);
    const int ofNumbers = view.columnWidth(2);
    view.resize(400, 200);
    QTRY_COMPARE(view.horizontalScrollBar()->maximum(), 0);
    QVERIFY(view.horizontalHeader()->length() <= 400);
    QCOMPARE(view.columnWidth(2), ofNumbers);
  }

  void aTableSortsByValueAndKeepsItsOwnRowNumbers() {
    TableView view("table", "Table");
    const QAbstractItemModelTester sorted(view.model());
    view.setTable({.columns = {{"Use"}, {"Name"}, {"E", {}, 1, 'f'}},
                   .rows = {{true, "b", 10.0}, {false, "C", 9.0}, {true, "a", qQNaN()}, {true, "d"}}});
    open(view);
    const auto names = [&] {
      QString text;
      for (int row = 0; row < view.model()->rowCount(); ++row)
        text += view.model()->index(row, 1).data().toString();
      return text;
    };
    view.sortByColumn(1, Qt::AscendingOrder);
    QCOMPARE(names(), "abCd");
    view.setCurrentRow(0);
    view.sortByColumn(2, Qt::DescendingOrder);
    QCOMPARE(names(), "bCad");
    QCOMPARE(view.selectedRows(), std::vector{0});
    view.setFilter("B");
    QCOMPARE(view.currentRow(), 0);

    view.setFilter("c");
    QCOMPARE(view.currentRow(), -1);
    QSignalSpy toggles(&view, &TableView::rowToggled);
    view.setCurrentRow(1);
    QTest::keyClick(&view, Qt::Key_Space);
    QTRY_COMPARE(QList(toggles), QList<QVariantList>({{1, true}}));
    QCOMPARE(view.selectedRows(), std::vector{1});

    const Scratch scratch;
    answerFileDialog(scratch.path("rows"));
    child<QAction>(view, "exportCsv").trigger();
    QCOMPARE(readFile(scratch.path("rows.csv")), "Use,Name,E\ntrue,b,10\ntrue,C,9\ntrue,a,\ntrue,d,\n");
  }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
