#include "ui/pages/build/build_panel.h"

#include <QScrollArea>

#include "core/report/heatmap.h"
#include "ui/state/text.h"

namespace logodds {

BuildPanel::BuildPanel(BuildSession& session, std::initializer_list<SessionSignal> followed)
    : LazyWidget(session.workspace().notes), session_(session) {
  for (const SessionSignal signal : followed) connect(&session, signal, this, &BuildPanel::invalidate);
}

void BuildPanel::editThreshold(int threshold) {
  DerivationOptions options = session_.options();
  options.threshold = threshold;
  emit optionsEdited(tr("Change the threshold"), options, "threshold");
}

QWidget* scrolling(QLayout* content) {
  auto* holder = new QWidget;
  holder->setLayout(content);
  auto* area = new QScrollArea;
  area->setFrameShape(QFrame::NoFrame);
  area->setWidgetResizable(true);
  area->setWidget(holder);
  return area;
}

QString pairText(Alphabet alphabet, Code first, Code second) {
  return toQt(pairLabel(alphabet, first, second));
}

}  // namespace logodds
