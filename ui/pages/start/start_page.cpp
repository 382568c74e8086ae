#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>

#include "ui/pages/page.h"
#include "ui/pages/start/task_picture.h"
#include "ui/state/preferences.h"
#include "ui/state/study_choices.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/look.h"

namespace logodds {
namespace {

/// What LogOdds is for, the jobs that one comes to do, and the studies opened last.
class StartPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(StartPage)

 public:
  explicit StartPage(Workspace& workspace) : Page(workspace) {
    auto* results = new QWidget;
    setType(results, Type::Control);
    auto* layout = new QGridLayout(results);
    layout->setHorizontalSpacing(2 * kWideSpace);
    layout->setVerticalSpacing(kWideSpace);
    QLabel* purpose =
        quietLabel(tr("LogOdds makes substitution matrices for proteins, DNA or any alphabet, and tells you "
                      "whether they search and align better than the standard ones."),
                   "purpose");
    setType(purpose, Type::Answer);
    layout->addWidget(purpose, 0, 0, 1, 2);
    layout->addLayout(makeTasks(), 1, 0);
    layout->addWidget(makeRecent(), 1, 1);
    layout->setRowStretch(1, 1);
    layout->setColumnStretch(0, 5);
    layout->setColumnStretch(1, 1);
    QPushButton* open = mainButton("open", tr("Open a Study…"), "folder2-open");
    connect(open, &QPushButton::clicked, this, [&workspace] { workspace.runCommand("openStudy"); });
    arrange({.question = tr("What would you like to do?"),
             .actions = {command(plainButton("new", tr("New Empty Study")), "newStudy"), open},
             .results = results});
  }

 protected:
  void refresh() override {
    recent_->clear();
    for (const QString& file : QSettings().value(preference::kRecentStudies).toStringList()) {
      auto* item = new QListWidgetItem(themedIcon("file-earmark-text", QPalette::PlaceholderText),
                                       pathToQt(toPath(file).stem()), recent_);
      item->setData(Qt::UserRole, file);
      item->setToolTip(plainTip(file));
    }
    noneYet_->setVisible(recent_->count() == 0);
    recent_->setFocusPolicy(recent_->count() == 0 ? Qt::NoFocus : Qt::TabFocus);
  }

 private:
  QLayout* makeTasks() {
    using enum TaskPicture::Motif;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(kWideSpace + kSpace);
    grid->setVerticalSpacing(kWideSpace + kSpace);
    // A click on the picture is one on the last button.
    const auto add = [grid](TaskPicture::Motif motif, const QString& title, const QString& text,
                            std::initializer_list<QWidget*> buttons) {
      QLabel* heading = plainLabel(title);
      setType(heading, Type::Answer, QFont::Medium);
      QLabel* words = quietLabel(text);
      words->setAlignment(Qt::AlignTop);
      words->setMinimumHeight(2 * words->fontMetrics().lineSpacing() + kTightSpace);
      auto* picture = described(new TaskPicture(motif), {}, title);
      connect(picture, &TaskPicture::clicked, qobject_cast<QPushButton*>(std::rbegin(buttons)[0]),
              &QPushButton::click);
      QHBoxLayout* row = controlRow(buttons);
      row->addStretch();
      auto* card = new QVBoxLayout;
      card->addWidget(picture, 1);
      card->addWidget(heading);
      card->addWidget(words);
      card->addLayout(row);
      card->setSpacing(kSpace);
      const int place = grid->count();
      grid->addLayout(card, place / 3, place % 3);
      grid->setColumnStretch(place % 3, 1);
      grid->setRowStretch(place / 3, 1);
    };
    add(Matrix, tr("Make a matrix from my alignments"),
        tr("Count which residues replace each other in your protein families, and see why each score is what "
           "it is."),
        {command(plainButton("buildFromFiles", tr("Files…"), tr("Choose files of alignments")),
                 "addAlignments"),
         command(plainButton("buildFromFolder", tr("Folder…"), tr("Choose a folder of alignments")),
                 "addAlignmentFolder"),
         example("build")});
    add(Difference, tr("Compare matrices"),
        tr("See where yours differs from BLOSUM62, PAM250 or any of over a hundred others."),
        {command(plainButton("compareOwn", tr("My Matrix…")), "importMatrix"), example("compare")});
    add(Curves, tr("Find the best matrix for my library"),
        tr("Measure which matrix finds the most relatives among your labelled sequences."),
        {beginning("benchmark", tr("My Library…")), example("benchmark")});
    add(Hits, tr("Search for relatives"),
        tr("Search your sequences with any matrix, once or round by round with a profile."),
        {command(plainButton("searchOwn", tr("My Sequences…")), "addLibrary"), example("search")});
    add(Path, tr("Learn how it works"),
        tr("Twelve lessons with figures to play with, and exercises for a class."),
        {beginning("learn", tr("Start the Lessons"))});
    add(Paper, tr("Reproduce a paper"),
        tr("Rerun the benchmarks of CorBLOSUM or PFASUM, beside their published figures."),
        {command(plainButton("hess", tr("Hess 2016…")), "newHessStudy"),
         command(plainButton("keul", tr("Keul 2017…")), "newKeulStudy")});
    return grid;
  }

  QWidget* makeRecent() {
    recent_->setFrameShape(QFrame::NoFrame);
    recent_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    recent_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    recent_->setSelectionMode(QAbstractItemView::NoSelection);
    recent_->setCursor(Qt::PointingHandCursor);
    recent_->setSpacing(2);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
      connect(recent_, signal, this, [this](const QModelIndex& row) {
        workspace().takeFiles({toPath(row.data(Qt::UserRole).toString())});
      });
    QLabel* heading = plainLabel(tr("Recent studies"));
    setType(heading, Type::Answer, QFont::Medium);
    return stacked(
        {heading, noneYet_, recent_, quietLabel(tr("You can also drop files anywhere on this window."))});
  }

  QPushButton* command(QPushButton* button, const char* id) {
    connect(button, &QPushButton::clicked, this, [this, id] { workspace().runCommand(id); });
    return button;
  }

  QPushButton* beginning(const QString& page, const QString& text) {
    QPushButton* button = plainButton(page + "Own", text);
    connect(button, &QPushButton::clicked, this, [this, page] { workspace().beginOn(page); });
    return button;
  }

  QPushButton* example(const QString& page) {
    QPushButton* button = quietButton(page + "Example", tr("See the Example"));
    connect(button, &QPushButton::clicked, this, [this, page] {
      const auto isOpen = [this] {
        return !std::ranges::all_of(study().libraries, [](const auto& one) { return isOwn(one); });
      };
      if (!isOpen()) workspace().runCommand("openExample");
      if (isOpen()) workspace().showPage(page);
    });
    return button;
  }

  QListWidget* recent_ = described(new QListWidget, "recentList", tr("Recent studies"));
  QLabel* noneYet_ =
      quietLabel(tr("A study holds your data, matrices and results. Those that you save appear here."));
};

}  // namespace

Page* makeStartPage(Workspace& workspace) {
  return new StartPage(workspace);
}

}  // namespace logodds
