#include "ui/pages/benchmark/captioned_table.h"

#include <QComboBox>
#include <QLabel>
#include <QVBoxLayout>

#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/table_view.h"

namespace logodds {

CaptionedTable::CaptionedTable(JobBridge& jobs, const QString& name, const QString& title,
                               const QString& choiceTitle)
    : making_(jobs),
      choice_(described(new QComboBox, name + "Choice", choiceTitle)),
      choiceRow_(sideBySide({choice_, nullptr})),
      caption_(quietLabel()),
      view_(new TableView(name, title)) {
  auto* column = new QVBoxLayout(this);
  column->addWidget(choiceRow_);
  column->addWidget(caption_);
  column->addWidget(view_, 1);
  connect(&making_, &LatestJob::slow, this, [this] { view_->setEnabled(false); });
  connect(&making_, &LatestJob::interrupted, this, [this] { view_->setTable({}); });
}

void CaptionedTable::setTable(std::function<Table()> make) {
  making_.whenIdle([this, make = std::move(make)] {
    making_.run(
        view_->accessibleName(), Lane::Interactive, [make](Progress&) { return make(); },
        [this](Table made) {
          caption_->setText(toQt(made.caption));
          view_->setTable(std::move(made));
          view_->setEnabled(true);
        });
  });
}

}  // namespace logodds
