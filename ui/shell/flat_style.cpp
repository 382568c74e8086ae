#include "ui/shell/flat_style.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QMenuBar>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QTabBar>

#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

constexpr int kArrowRoom = 24;

/// Draws the parts of one control.
class Parts {
 public:
  Parts(const QStyleOption& option, QPainter& painter)
      : option_(option), palette_(option.palette), painter_(painter) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
  }
  ~Parts() { painter_.restore(); }

  void box(const QRectF& rect, const QColor& fill, const QColor& line, double radius = kCornerRadius) const {
    painter_.setPen(line);
    painter_.setBrush(fill);
    painter_.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
  }

  void chevron(QPointF centre, int down, double size = 4) const {
    stroke({centre + QPointF(-size, -size / 2 * down), centre + QPointF(0, size / 2 * down),
            centre + QPointF(size, -size / 2 * down)},
           is(QStyle::State_Enabled) ? palette_.placeholderText().color() : palette_.mid().color());
  }

  void menuChevron() const { chevron(QPointF(option_.rect.right() - 13, option_.rect.center().y() + 1), 1); }

  void field() const {
    const QColor line = is(QStyle::State_HasFocus)    ? palette_.highlight().color()
                        : is(QStyle::State_MouseOver) ? shaded(palette_.mid().color(), 0.25)
                                                      : palette_.mid().color();
    box(option_.rect, is(QStyle::State_Enabled) ? palette_.button().color() : Qt::transparent, line);
  }

  void button(bool isMain, bool isQuiet) const {
    const double shade = is(QStyle::State_Sunken) ? 0.14 : is(QStyle::State_MouseOver) ? 0.07 : 0;
    if (!is(QStyle::State_Enabled)) {
      if (!isQuiet) box(option_.rect, Qt::transparent, palette_.mid().color());
    } else if (isMain) {
      const QColor fill = shaded(palette_.highlight().color(), 2 * shade);
      box(option_.rect, fill, fill);
    } else if (is(QStyle::State_On)) {
      box(option_.rect, accentTint(palette_), accentTint(palette_));
    } else if (isQuiet) {
      QColor veil = palette_.text().color();
      veil.setAlphaF(static_cast<float>(shade));
      box(option_.rect, veil, Qt::transparent);
    } else {
      box(option_.rect, shaded(palette_.button().color(), shade), palette_.mid().color());
    }
    if (is(QStyle::State_HasFocus)) focusRing(isMain ? palette_.text().color() : palette_.link().color());
  }

  void focusRing(const QColor& colour) const {
    if (!is(QStyle::State_KeyboardFocusChange)) return;
    painter_.setPen(QPen(colour, 2));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawRoundedRect(option_.rect.adjusted(1, 1, -1, -1), kCornerRadius - 1, kCornerRadius - 1);
  }

  void checkBox() const {
    const QRectF rect = option_.rect;
    if (!is(QStyle::State_On))
      return box(rect, palette_.button().color(), shaded(palette_.mid().color(), 0.3), 4);
    box(rect, accent(), accent(), 4);
    const auto at = [&](double x, double y) { return rect.topLeft() + QPointF(x, y) * rect.width(); };
    stroke({at(0.26, 0.52), at(0.43, 0.69), at(0.75, 0.33)}, Qt::white);
  }

  void slider(QRectF handle) const {
    handle.moveTop((option_.rect.height() - handle.height()) / 2);
    QRectF track(option_.rect.left(), handle.center().y() - 2, option_.rect.width(), 4);
    box(track, palette_.mid().color(), palette_.mid().color(), 2);
    track.setRight(handle.center().x());
    box(track, accent(), accent(), 2);
    painter_.setPen(QPen(accent(), is(QStyle::State_HasFocus) ? 4 : 2));
    painter_.setBrush(Qt::white);
    painter_.drawEllipse(handle.center(), 6, 6);
  }

  void scrollHandle(const QRect& handle) const {
    painter_.fillRect(option_.rect, palette_.window());
    const QColor colour = shaded(palette_.mid().color(), is(QStyle::State_MouseOver) ? 0.3 : 0.05);
    if (handle != option_.rect) box(handle.adjusted(5, 5, -5, -5), colour, colour, 3);
  }

 private:
  [[nodiscard]] bool is(QStyle::StateFlag flag) const { return option_.state.testFlag(flag); }
  [[nodiscard]] QColor accent() const {
    // Not the option's, which in a selected row is only a tint.
    return is(QStyle::State_Enabled) ? QApplication::palette().highlight().color() : palette_.mid().color();
  }
  [[nodiscard]] QColor shaded(const QColor& colour, double share) const {
    return mixed(colour, palette_.text().color(), share);
  }
  void stroke(const QPolygonF& points, const QColor& colour) const {
    painter_.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter_.drawPolyline(points);
  }

  const QStyleOption& option_;
  const QPalette& palette_;
  QPainter& painter_;
};

bool looksMain(const QStyleOptionButton& button, const QWidget* widget) {
  return button.state.testFlag(QStyle::State_Enabled) &&
         (button.features.testFlag(QStyleOptionButton::DefaultButton) || isMainButton(widget));
}

template <class Option>
Option recoloured(const Option& option, std::initializer_list<std::pair<QPalette::ColorRole, QBrush>> roles) {
  Option copy = option;
  for (const auto& [role, brush] : roles) copy.palette.setBrush(role, brush);
  return copy;
}

void underline(const QStyleOption& option, QPainter& painter, const QBrush& brush) {
  painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), brush);
}

class FlatStyle : public QProxyStyle {
 public:
  FlatStyle() : QProxyStyle("Fusion") {}

  using QProxyStyle::polish;
  void polish(QWidget* widget) override {
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget)) setType(widget, Type::Control, QFont::Medium);
    if (qobject_cast<QMenuBar*>(widget)) setType(widget, Type::Control);
  }

  int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                QStyleHintReturn* result) const override {
    switch (hint) {
      case SH_ComboBox_Popup:
      case SH_DialogButtonBox_ButtonsHaveIcons:
      case SH_ItemView_ActivateItemOnSingleClick:
      case SH_EtchDisabledText:
        return 0;
      case SH_Slider_AbsoluteSetButtons:
        return Qt::LeftButton;
      case SH_Table_GridLineColor:
        return static_cast<int>(option->palette.base().color().rgb());
      default:
        return QProxyStyle::styleHint(hint, option, widget, result);
    }
  }

  QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
    switch (icon) {
      case SP_MessageBoxInformation:
      case SP_MessageBoxQuestion:
        return themedIcon("info-circle", QPalette::Highlight);
      case SP_MessageBoxWarning:
      case SP_MessageBoxCritical:
        return themedIcon("exclamation-triangle", QPalette::BrightText);
      default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
  }

  int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override {
    switch (metric) {
      case PM_MessageBoxIconSize:
        return 2 * kWideSpace;
      case PM_TabBarTabShiftVertical:
      case PM_TabBarTabOverlap:
        return 0;
      case PM_LayoutLeftMargin:
      case PM_LayoutTopMargin:
      case PM_LayoutRightMargin:
      case PM_LayoutBottomMargin:
        return widget && widget->isWindow() ? kWideSpace : 0;
      case PM_LayoutHorizontalSpacing:
      case PM_LayoutVerticalSpacing:
      case PM_CheckBoxLabelSpacing:
        return kSpace;
      case PM_ScrollBarExtent:
      case PM_SplitterWidth:
      case PM_IndicatorWidth:
      case PM_IndicatorHeight:
      case PM_SliderLength:
      case PM_ButtonIconSize:
        return kWideSpace;
      case PM_SliderThickness:
        return kWideSpace + kTightSpace;
      case PM_DockWidgetSeparatorExtent:
        return kTightSpace;
      default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
  }

  QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                         const QWidget* widget) const override {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = option ? option->fontMetrics.height() + kSpace + kTightSpace : 0;
    switch (type) {
      case CT_PushButton: {
        const bool isQuiet =
            static_cast<const QStyleOptionButton*>(option)->features.testFlag(QStyleOptionButton::Flat);
        return {contents.width() + (isQuiet ? kWideSpace : kWideSpace + kSpace), height};
      }
      case CT_ToolButton:
        return {contents.width() + kSpace, std::max(contents.height(), height - kTightSpace)};
      case CT_ComboBox:
        return {contents.width() + kSpace + kTightSpace + kArrowRoom, height};
      case CT_SpinBox:
        return {contents.width() + kSpace + kArrowRoom, height};
      case CT_LineEdit:
        return {usual.width(), height};
      case CT_TabBarTab:
        return {usual.width(), height + kSpace};
      case CT_HeaderSection:
      case CT_ItemViewItem:
        return usual.expandedTo({0, height - kTightSpace});
      case CT_MenuItem:
        return usual + QSize(kSpace, contents.height() > kSpace ? kTightSpace : 0);
      default:
        return usual;
    }
  }

  QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    if (const auto* tabs = qstyleoption_cast<const QStyleOptionTabWidgetFrame*>(option);
        tabs && element == SE_TabWidgetTabContents)
      return option->rect.adjusted(0, tabs->tabBarSize.height() + kSpace, 0, 0);
    if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        frame && element == SE_LineEditContents && frame->lineWidth > 0)
      return usual.adjusted(kTightSpace, 0, -kTightSpace, 0);
    return usual;
  }

  QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                       const QWidget* widget) const override {
    const QRect whole = option->rect;
    const QRect arrows = whole.adjusted(whole.width() - kArrowRoom, 0, 0, 0);
    if ((control == CC_ComboBox && part == SC_ComboBoxEditField) ||
        (control == CC_SpinBox && part == SC_SpinBoxEditField))
      return whole.adjusted(kSpace - 2, 1, -kArrowRoom, -1);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow) return arrows;
    if (control == CC_SpinBox && part == SC_SpinBoxUp) return arrows.adjusted(0, 0, 0, -whole.height() / 2);
    if (control == CC_SpinBox && part == SC_SpinBoxDown) return arrows.adjusted(0, whole.height() / 2, 0, 0);
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
        bar && control == CC_ScrollBar)
      return scrollBarPart(*bar, part);
    return QProxyStyle::subControlRect(control, option, part, widget);
  }

  void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
    switch (element) {
      case PE_PanelButtonTool:
        return Parts(*option, *painter).button(false, option->state.testFlag(State_AutoRaise));
      case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame && frame->lineWidth > 0)
          return Parts(*option, *painter).field();
        // Without a frame it is part of a box, or else edits a cell, whose text it must hide.
        if (widget && qobject_cast<QAbstractItemView*>(widget->parent()->parent()))
          painter->fillRect(option->rect, option->palette.base());
        return;
      case PE_Frame:
        return Parts(*option, *painter)
            .box(option->rect, Qt::transparent,
                 option->palette.color(option->state & State_HasFocus ? QPalette::Highlight : QPalette::Mid),
                 kTightSpace);
      case PE_FrameFocusRect:
        if (qobject_cast<const QAbstractButton*>(widget) && !widget->inherits("QCheckBox")) return;
        return Parts(*option, *painter).focusRing(option->palette.link().color());
      case PE_IndicatorCheckBox:
      case PE_IndicatorItemViewItemCheck:
        return Parts(*option, *painter).checkBox();
      case PE_FrameTabBarBase:
        return underline(*option, *painter, option->palette.midlight());
      case PE_FrameTabWidget:
        return painter->fillRect(option->rect.x(), option->rect.y() + 1, option->rect.width(), 1,
                                 option->palette.midlight());
      case PE_PanelItemViewRow:
        if (const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
            item && item->state & State_Selected)
          painter->fillRect(option->rect, accentTint(option->palette));
        else if (item && item->features & QStyleOptionViewItem::Alternate)
          painter->fillRect(option->rect,
                            mixed(option->palette.base().color(), option->palette.text().color(), 0.025));
        return;
      case PE_IndicatorDockWidgetResizeHandle:
      case PE_FrameStatusBarItem:
      case PE_PanelScrollAreaCorner:
        return;
      default:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
  }

  void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                   const QWidget* widget) const override {
    const QPalette& palette = option->palette;
    const auto drawAs = [&](const QStyleOption& changed) {
      QProxyStyle::drawControl(element, &changed, painter, widget);
    };
    switch (element) {
      case CE_PushButtonBevel:
      case CE_PushButtonLabel:
        return drawPushButton(element, *static_cast<const QStyleOptionButton*>(option), *painter, widget);
      case CE_ComboBoxLabel: {
        QStyleOptionComboBox box = *static_cast<const QStyleOptionComboBox*>(option);
        const int room = subControlRect(CC_ComboBox, &box, SC_ComboBoxEditField, widget).width() -
                         (box.currentIcon.isNull() ? 2 : box.iconSize.width() + 6);
        box.currentText = box.fontMetrics.elidedText(box.currentText, Qt::ElideRight, room);
        return drawAs(box);
      }
      case CE_ToolButtonLabel: {
        QStyleOptionToolButton button = *static_cast<const QStyleOptionToolButton*>(option);
        if (button.toolButtonStyle == Qt::ToolButtonTextBesideIcon) button.text.prepend(' ');
        return drawAs(button);
      }
      case CE_TabBarTabShape:
        if (option->state & (State_Selected | State_MouseOver))
          painter->fillRect(option->rect.adjusted(kSpace, option->rect.height() - 2, -kSpace, 0),
                            option->state & State_Selected ? palette.link() : palette.mid());
        return;
      case CE_TabBarTabLabel:
        return drawAs(
            recoloured(*static_cast<const QStyleOptionTab*>(option),
                       {{QPalette::WindowText,
                         option->state & State_Selected ? palette.link() : palette.placeholderText()}}));
      case CE_HeaderSection:
      case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, palette.base());
        if (option->state & State_Horizontal) underline(*option, *painter, palette.mid());
        return;
      case CE_HeaderLabel:
        return drawAs(recoloured(*static_cast<const QStyleOptionHeader*>(option),
                                 {{QPalette::ButtonText, palette.placeholderText()}}));
      case CE_ItemViewItem:
        if (!(option->state & State_Selected)) return drawAs(*option);
        return drawAs(recoloured(
            *static_cast<const QStyleOptionViewItem*>(option),
            {{QPalette::Highlight, accentTint(palette)}, {QPalette::HighlightedText, palette.text()}}));
      case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, palette.alternateBase());
      case CE_MenuBarItem:
        painter->fillRect(option->rect,
                          option->state & State_Selected ? palette.mid() : palette.alternateBase());
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): the plain drawing, without that of the base style
        return QCommonStyle::drawControl(element, option, painter, widget);
      case CE_ProgressBarGroove:
        return Parts(*option, *painter)
            .box(option->rect, palette.mid().color(), Qt::transparent, kTightSpace);
      case CE_ProgressBarContents: {
        const auto& bar = *static_cast<const QStyleOptionProgressBar*>(option);
        if (bar.maximum == bar.minimum) return drawAs(bar);  // Fusion animates that
        QRectF done = bar.rect;
        done.setWidth(done.width() * std::max(0, bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
        return Parts(bar, *painter).box(done, palette.highlight().color(), Qt::transparent, kTightSpace);
      }
      case CE_Splitter:
        return;
      default:
        drawAs(*option);
    }
  }

  void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                          const QWidget* widget) const override {
    const auto rectOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    const Parts parts(*option, *painter);
    switch (control) {
      case CC_ComboBox:
        parts.field();
        return parts.menuChevron();
      case CC_SpinBox:
        parts.field();
        parts.chevron(QRectF(rectOf(SC_SpinBoxUp)).center() + QPointF(0, 2), -1, 3);
        return parts.chevron(QRectF(rectOf(SC_SpinBoxDown)).center() - QPointF(0, 2), 1, 3);
      case CC_Slider:
        return parts.slider(rectOf(SC_SliderHandle));
      case CC_ScrollBar:
        return parts.scrollHandle(rectOf(SC_ScrollBarSlider));
      default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
  }

 private:
  void drawPushButton(ControlElement element, QStyleOptionButton button, QPainter& painter,
                      const QWidget* widget) const {
    const bool isMain = looksMain(button, widget);
    const bool isQuiet = button.features.testFlag(QStyleOptionButton::Flat);
    if (element == CE_PushButtonBevel) {
      const Parts parts(button, painter);
      parts.button(isMain, isQuiet);
      if (button.features & QStyleOptionButton::HasMenu) parts.menuChevron();
      return;
    }
    if (isMain) button.palette.setBrush(QPalette::ButtonText, button.palette.highlightedText());
    if (isQuiet && button.state & State_Enabled)
      button.palette.setBrush(QPalette::ButtonText, button.palette.link());
    if (!button.icon.isNull() && !button.text.isEmpty()) button.text.prepend(' ');
    QProxyStyle::drawControl(element, &button, &painter, widget);
  }

  /// A scroll bar has no arrows.
  static QRect scrollBarPart(const QStyleOptionSlider& bar, SubControl part) {
    const bool isLevel = bar.orientation == Qt::Horizontal;
    const int length = isLevel ? bar.rect.width() : bar.rect.height();
    const double share = bar.pageStep / std::max(1.0, 1.0 * bar.maximum - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(2 * kWideSpace, qRound(share * length)));
    const int start = sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, length - handle);
    const auto stretch = [&](int from, int to) {
      return isLevel ? QRect(from, 0, to - from, bar.rect.height())
                     : QRect(0, from, bar.rect.width(), to - from);
    };
    if (part == SC_ScrollBarSlider) return stretch(start, start + handle);
    if (part == SC_ScrollBarSubPage) return stretch(0, start);
    if (part == SC_ScrollBarAddPage) return stretch(start + handle, length);
    return part == SC_ScrollBarGroove ? bar.rect : QRect();
  }
};

}  // namespace

QStyle* makeFlatStyle() {
  return new FlatStyle;
}

}  // namespace logodds
