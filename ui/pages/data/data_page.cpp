#include <QAction>
#include <QCoreApplication>
#include <QEvent>
#include <QHBoxLayout>
#include <QPushButton>

#include <set>

#include "ui/pages/common/export_dialog.h"
#include "ui/pages/data/data_list.h"
#include "ui/pages/page.h"
#include "ui/state/data_watch.h"
#include "ui/widgets/alphabet_dialog.h"
#include "ui/widgets/answer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/data_questions.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

/// What the study holds, all that can be done with an item, and the files that are missing or have changed.
class DataPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(DataPage)

 public:
  explicit DataPage(Workspace& workspace) : Page(workspace), list_(new DataList(workspace)) {
    QPushButton* get = plainButton("getPublicData", tr("Get Public Data…"));
    QPushButton* add =
        mainButton("addFiles", tr("Add Files…"), "plus-lg",
                   tr("Alignments, libraries, matrices or hits: each goes where its content says."));
    setType(tools_, Type::Control);
    addItemActions();
    addRemedies();
    arrange({.question = tr("What does this study hold?"),
             .actions = {get, add},
             .answer = trouble_,
             .results = stacked({tools_, list_})});

    connect(get, &QPushButton::clicked, this, [&workspace] { workspace.runCommand("getData"); });
    connect(add, &QPushButton::clicked, this,
            [this, &workspace] { workspace.takeFiles(askForFiles(this, tr("Add Files"))); });
    connect(list_, &QTreeWidget::currentItemChanged, this, &DataPage::followChoice);
    connect(list_, &QTreeWidget::itemActivated, list_->actions().first(), &QAction::trigger);
    connect(&workspace.watch(), &DataWatch::changed, this, &Page::invalidate);
  }

 protected:
  void refresh() override {
    list_->fill();
    followChoice();
  }

  /// The rows hold colours and heights, and counting stops while the page is hidden.
  bool event(QEvent* event) override {
    if (event->type() == QEvent::FontChange || event->type() == QEvent::PaletteChange ||
        event->type() == QEvent::Hide)
      invalidate();
    return Page::event(event);
  }

 private:
  using Entry = DataList::Entry;

  void addItemActions() {
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto add = [this](const QString& id, const QString& text, const QKeySequence& key,
                            const std::set<StudyPart>& only, const std::function<void(const Entry&)>& run) {
      QAction* action = list_->addAction(text, key, this, [this, run] {
        if (const auto entry = list_->currentEntry()) workspace().notes.attempt([&] { run(*entry); });
      });
      action->setObjectName(id);
      action->setShortcutContext(Qt::WidgetShortcut);
      QPushButton* button = plainButton(id + "Button", text);
      connect(button, &QPushButton::clicked, action, &QAction::trigger);
      connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
      tools_->layout()->addWidget(button);
      onlyFor_.emplace_back(action, only);
    };
    add("openItem", tr("Open"), {}, {},
        [this](const Entry& entry) { workspace().reveal(entry.part, entry.name); });
    add("renameItem", tr("Rename"), Qt::Key_F2, {}, [this](const Entry&) { list_->renameCurrent(); });
    add("removeItem", tr("Remove"), QKeySequence::Delete, {}, [this](const Entry& entry) {
      document().edit(tr("Remove %1").arg(toQt(entry.name)),
                      [&](Study& study) { removeItem(study, entry.part, entry.name); });
    });
    static_cast<QBoxLayout*>(tools_->layout())->addSpacing(kWideSpace);
    add("chooseAlphabet", tr("Alphabet…"), {},
        {StudyPart::Alignments, StudyPart::Library, StudyPart::Reference},
        [this](const Entry& entry) { changeAlphabet(workspace(), entry.part, entry.name, this); });
    add("chooseLabels", tr("Choose a Label Table…"), {}, {StudyPart::Library},
        [this](const Entry& entry) { askForLabels(workspace(), entry.name, this); });
    add("editCopyOfItem", tr("Edit a Copy"), {}, {StudyPart::Matrix},
        [this](const Entry& entry) { workspace().editCopyOf(entry.name); });
    add("exportItem", tr("Export Matrix…"), {}, {StudyPart::Matrix}, [this](const Entry& entry) {
      ExportDialog(workspace(), document().matrix(entry.name).value(), this).exec();
    });
    static_cast<QBoxLayout*>(tools_->layout())->addStretch();
  }

  void addRemedies() {
    for (QPushButton* button : {locateFile_, locateFolder_, accept_}) {
      trouble_->addButton(button);
      connect(button, &QPushButton::clicked, this, [this, button] {
        const DataProblem* problem = problemInHand();
        if (problem && button == accept_)
          useDataFile(workspace(), *problem, problem->path, this);
        else if (problem)
          locateData(workspace(), *problem, this, button == locateFolder_);
      });
    }
  }

  /// That of the chosen item, or else the first.
  [[nodiscard]] const DataProblem* problemInHand() const {
    const std::vector<DataProblem>& problems = workspace().watch().problems();
    const std::optional<Entry> entry = list_->currentEntry();
    for (const DataProblem& problem : problems)
      if (entry && problem.part == entry->part && problem.name == entry->name) return &problem;
    return problems.empty() ? nullptr : &problems.front();
  }

  void followChoice() {
    const std::optional<Entry> entry = list_->currentEntry();
    for (const auto& [action, only] : onlyFor_)
      action->setEnabled(entry && (only.empty() || only.contains(entry->part)));
    const DataProblem* problem = problemInHand();
    if (!problem) return trouble_->setAnswer({});
    trouble_->setAnswer({problem->missing ? tr("A file of %1 is missing.").arg(toQt(problem->name))
                                          : tr("A file of %1 has changed.").arg(toQt(problem->name)),
                         toQt(problem->message()), Answer::Tone::Caution});
    locateFolder_->setVisible(problem->part == StudyPart::Alignments ||
                              problem->part == StudyPart::Reference);
    accept_->setVisible(!problem->missing);
  }

  DataList* list_;
  QWidget* tools_ = sideBySide({});
  AnswerBox* trouble_ = new AnswerBox;
  QPushButton* locateFile_ = plainButton("locateFile", tr("Locate the File…"));
  QPushButton* locateFolder_ = plainButton("locateFolder", tr("Locate the Folder…"));
  QPushButton* accept_ = plainButton("acceptFile", tr("Use It as It Is Now"));
  std::vector<std::pair<QAction*, std::set<StudyPart>>> onlyFor_;
};

}  // namespace

Page* makeDataPage(Workspace& workspace) {
  return new DataPage(workspace);
}

}  // namespace logodds
