#include <QCheckBox>
#include <QMenu>
#include <QPushButton>
#include <QTabWidget>

#include "core/formats/sequences/sequence_reader.h"
#include "core/study/document/study_data.h"
#include "ui/pages/common/scoring_picker.h"
#include "ui/pages/page.h"
#include "ui/pages/search/filter_tab.h"
#include "ui/pages/search/hits_tab.h"
#include "ui/pages/search/query_panel.h"
#include "ui/pages/search/rounds_tab.h"
#include "ui/pages/search/two_matrices_tab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/empty_state.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {
namespace {

class SearchPage : public Page {
  Q_DECLARE_TR_FUNCTIONS(SearchPage)

 public:
  explicit SearchPage(Workspace& workspace)
      : Page(workspace),
        library_(described(new ItemPicker(document(), StudyPart::Library), "library", tr("Library"),
                           tr("The sequences to search"))),
        scoring_(
            new ScoringPicker(workspace,
                              described(new ItemPicker(document(), StudyPart::Matrix), "matrix", tr("Matrix"),
                                        tr("Choosing a matrix sets the gap costs that suit it.")),
                              new GapPicker)),
        texts_(plainButton("texts", tr("Abstracts"),
                           tr("Abstracts and other texts about the library, for the literature filter"))),
        queries_(new QueryPanel(workspace)),
        tabs_{new HitsTab(workspace), new TwoMatricesTab(workspace), new RoundsTab(workspace),
              new FilterTab(workspace)} {
    makeTextsMenu();
    auto* tabInputs = new QWidget;
    const QStringList titles{tr("Hits"), tr("Two matrices"), tr("Profile search"),
                             tr("Does the text filter help?")};
    for (SearchTab* tab : tabs_) {
      kinds_->addTab(tab, titles[kinds_->count()]);
      fillWith(tabInputs, tab->part().inputs);
      connect(tab, &SearchTab::answered, this, &SearchPage::followTab);
      connect(tab, &SearchTab::queryRequested, queries_, &QueryPanel::choose);
    }
    connect(tabs_[3], &SearchTab::queryRequested, this, [this] { kinds_->setCurrentWidget(tabs_[2]); });
    state_ = new EmptyState(kinds_);
    state_->showMessage({});  // no tab is shown before it has inputs

    QPushButton* open = mainButton("loadQueries", tr("Open Queries…"), "folder2-open",
                                   tr("Reads queries from a FASTA or Swiss-Prot file"));
    QPushButton* add = plainButton("addSearchLibrary", tr("Add a Library…"));
    arrange({tr("What is related to my sequence?"),
             {texts_, add, open},
             controlColumn({queries_, library_, withHint(scoring_, asSsearch_), tabInputs}),
             answer_,
             state_});
    followTab();

    connect(open, &QPushButton::clicked, queries_, &QueryPanel::load);
    connect(add, &QPushButton::clicked, this, [&workspace] { workspace.askForData(StudyPart::Library); });
    connect(kinds_, &QTabWidget::currentChanged, this, &SearchPage::followTab);
    connect(state_, &QStackedWidget::currentChanged, this, &SearchPage::followTab);
    connect(asSsearch_, &QCheckBox::toggled, this, &Page::invalidate);
    connect(library_, &ItemPicker::chosen, this, &Page::invalidate);
    connect(scoring_, &ScoringPicker::changed, this, &Page::invalidate);
    connect(queries_, &QueryPanel::changed, this, &Page::invalidate);
  }

  void reveal(StudyPart part, const std::string& name) override {
    if (part == StudyPart::Library) return library_->setName(name);
    const LiteratureBenchmark& benchmark = *findNamed(study().literatureBenchmarks, name);
    if (!benchmark.libraries.empty()) library_->setName(benchmark.libraries[0]);
    if (!benchmark.matrices.empty()) scoring_->choose(benchmark.matrices[0], benchmark.gaps);
    asSsearch_->setChecked(benchmark.options.iteration.fit == Fit::Ssearch);
    static_cast<FilterTab*>(tabs_[3])->setOptions(benchmark.options);
    kinds_->setCurrentWidget(tabs_[3]);
  }

 private:
  void refresh() override {
    const LibrarySource* source = findNamed(study().libraries, library_->name());
    texts_->setEnabled(source != nullptr);
    removeTexts_->setEnabled(source && source->abstracts);
    if (!source)
      return state_->showMessage(tr("A search needs a library: a FASTA or Swiss-Prot file of sequences."),
                                 tr("Add a Library…"),
                                 [this] { workspace().askForData(StudyPart::Library); });
    for (const DataProblem& problem : workspace().dataProblems)
      if (problem.path == source->sequences.path || problem.path == pathOf(source->labels))
        return state_->showMessage(toQt(problem.consequence()));
    queries_->expect(source->alphabet);
    scoring_->setAlphabet(source->alphabet);
    if (!queries_->query())
      return state_->showMessage(queries_->problem().isEmpty()
                                     ? tr("Paste a query on the left, or open a file of them.")
                                     : queries_->problem());
    const Sequence query = recognisedAgain(*queries_->query(), source->alphabet);
    if (!query.alphabet.goesWith(source->alphabet))
      return state_->showMessage(tr("The alphabet of the query is %1, and that of the library is %2. Paste a "
                                    "query of the library's alphabet on the left.")
                                     .arg(toQt(query.alphabet.title()), toQt(source->alphabet.title())),
                                 tr("Try the Library's First Sequence"), [this] { takeFirstOfLibrary(); });
    const SearchInputs inputs{*source, query, scoring_->matrix(), scoring_->gaps(),
                              asSsearch_->isChecked() ? Fit::Ssearch : Fit::Checked};
    for (SearchTab* tab : tabs_) tab->setInputs(inputs);
    state_->showContent();
  }

  void takeFirstOfLibrary() {
    workspace().jobs.run(
        this, tr("Read %1").arg(toQt(library_->name())), Lane::Interactive,
        [source = chosenSource()](Progress& progress) {
          return loadLibrary(source, progress)->sequences.front();
        },
        [this](const Sequence& first) { queries_->choose(first); });
  }

  void followTab() {
    for (const SearchTab* tab : tabs_) tab->part().setShown(tab == kinds_->currentWidget());
    answer_->setAnswer(state_->currentWidget() == kinds_ ? tabs_[kinds_->currentIndex()]->part().answer
                                                         : Answer());
  }

  void makeTextsMenu() {
    auto* menu = new QMenu(texts_);
    menu->addAction(tr("Use abstracts or a table of texts…"), this, [this] { addTexts(); })
        ->setObjectName("addTexts");
    removeTexts_ =
        menu->addAction(tr("Stop using them"), this, [this] { setTexts(library_->name(), std::nullopt); });
    removeTexts_->setObjectName("removeTexts");
    menu->addSeparator();
    menu->addAction(tr("Save the PubMed ids that the library cites…"), this, [this] { savePubmedIds(); })
        ->setObjectName("savePubmedIds");
    texts_->setMenu(menu);
  }

  void setTexts(const std::string& library, const std::optional<DataFile>& file) {
    document().edit(tr("Change the texts of %1").arg(toQt(library)), [&](Study& study) {
      if (LibrarySource* source = findNamed(study.libraries, library)) source->abstracts = file;
    });
  }

  // The file is read before the study takes it, so that a bad one changes nothing.
  void addTexts() {
    const auto file = askForFile(this, tr("MEDLINE text, PubMed XML, or a table of names and texts"));
    if (!file) return;
    workspace().jobs.run(
        this, tr("Read %1").arg(pathToQt(file->filename())), Lane::Long,
        [source = chosenSource(), file](Progress& progress) mutable {
          source.abstracts = dataFile(*file);
          loadLiterature(source, loadLibrary(source, progress)->sequences, progress);
          return source;
        },
        [this](const LibrarySource& source) { setTexts(source.name, source.abstracts); });
  }

  void savePubmedIds() {
    workspace().jobs.run(
        this, tr("Collect PubMed ids"), Lane::Long,
        [source = chosenSource()](Progress& progress) {
          return loadLiterature(source, loadLibrary(source, progress)->sequences, progress)->citedPubmedIds();
        },
        [this](const std::string& ids) {
          saveAs(this, tr("Save PubMed ids"), "pubmed-ids.txt", tr("Text (*.txt)"),
                 [&](const Path& file) { writeFile(file, ids); });
        });
  }

  [[nodiscard]] LibrarySource chosenSource() const { return *findNamed(study().libraries, library_->name()); }

  ItemPicker* library_;
  ScoringPicker* scoring_;
  QPushButton* texts_;
  QueryPanel* queries_;
  std::array<SearchTab*, 4> tabs_;
  QCheckBox* asSsearch_ =
      described(new QCheckBox(tr("E-values as in SSEARCH")), "asSsearch", {},
                tr("Fits the library's own scores, as the papers did. Otherwise the fit is checked against "
                   "shuffled sequences, which is right for any library."));
  QTabWidget* kinds_ = described(new QTabWidget, "searchTabs", tr("Kinds of search"));
  AnswerBox* answer_ = new AnswerBox;
  QAction* removeTexts_ = nullptr;
  EmptyState* state_ = nullptr;
};

}  // namespace

Page* makeSearchPage(Workspace& workspace) {
  return new SearchPage(workspace);
}

}  // namespace logodds
