#include "ui/shell/navigation.h"

#include <QAbstractButton>
#include <QButtonGroup>
#include <QCoreApplication>
#include <QPainter>
#include <QStyleOption>
#include <QVBoxLayout>

#include "ui/shell/page_stack.h"
#include "ui/state/data_watch.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

constexpr QSize kPill(52, 32);
constexpr int kPageIconSize = 20;

/// An icon above its label.
class PageButton : public QAbstractButton {
 public:
  explicit PageButton(const PageInfo& page) : iconName_(page.icon) {
    setText(QCoreApplication::translate("Page", page.title));
    describeControl(this, QStringLiteral("go-") + page.id, text(), {});
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
  }

  void setWarnings(size_t count) {
    warnings_ = count;
    setToolTip(count == 0 ? QString()
                          : Navigation::tr("Files that are missing or have changed: %1").arg(count));
    update();
  }

  [[nodiscard]] QSize sizeHint() const override {
    return {std::max(kPill.width(), fontMetrics().horizontalAdvance(text())) + kSpace,
            kPill.height() + fontMetrics().height() + kSpace};
  }

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRect pill(QPoint((width() - kPill.width()) / 2, 1), kPill);
    const bool showsFocus = hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange);
    painter.setPen(showsFocus ? QPen(palette().link(), 2) : Qt::NoPen);
    painter.setBrush(isChecked()    ? accentTint(palette(), 0.18)
                     : underMouse() ? palette().midlight()
                                    : QBrush());
    painter.drawRoundedRect(pill, kPill.height() / 2.0, kPill.height() / 2.0);
    const QPalette::ColorRole ink = isChecked() ? QPalette::Link : QPalette::PlaceholderText;
    themedIcon(iconName_, ink)
        .paint(&painter, pill.adjusted(0, (kPill.height() - kPageIconSize) / 2, 0,
                                       (kPageIconSize - kPill.height()) / 2));
    painter.setPen(palette().color(ink));
    painter.drawText(rect().adjusted(0, pill.bottom() + 3, 0, 0), Qt::AlignHCenter, text());
    if (warnings_ == 0) return;
    const QRect badge(pill.right() - kWideSpace, pill.top(), kWideSpace, kWideSpace);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().brightText());
    painter.drawEllipse(badge);
    painter.setPen(palette().base().color());
    painter.drawText(badge, Qt::AlignCenter, QStringLiteral("!"));
  }

 private:
  QString iconName_;
  size_t warnings_ = 0;
};

}  // namespace

Navigation::Navigation(const Pages& pages, PageStack& stack, const DataWatch& watch) {
  describeControl(this, "navigation", tr("Pages"), {});
  setType(this, Type::Control);
  setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
  auto* buttons = new QButtonGroup(this);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(kTightSpace, kSpace, kTightSpace, 0);
  for (const PageInfo& page : pages) {
    if (&page == &pages.back()) column->addStretch();
    auto* button = new PageButton(page);
    buttons->addButton(button, static_cast<int>(&page - pages.data()));
    column->addWidget(button);
  }
  const auto follow = [buttons](int index) { buttons->button(index)->setChecked(true); };
  const auto warn = [&watch, data = static_cast<PageButton*>(buttons->buttons().last())] {
    data->setWarnings(watch.problems().size());
  };
  follow(stack.currentIndex());
  warn();
  connect(&stack, &QStackedWidget::currentChanged, this, follow);
  connect(buttons, &QButtonGroup::idToggled, &stack, [&stack](int index, bool isOn) {
    if (isOn) stack.setCurrentIndex(index);
  });
  connect(&watch, &DataWatch::changed, this, warn);
}

}  // namespace logodds
