#include "ui/pages/search/query_panel.h"

#include <QLabel>
#include <QPlainTextEdit>

#include "core/formats/example.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/formats/sequences/fasta_writer.h"
#include "core/formats/sequences/sequence_reader.h"
#include "ui/pages/common/name_box.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/look.h"
#include "ui/widgets/typewriter_font.h"

namespace logodds {

QueryPanel::QueryPanel(Workspace& workspace)
    : workspace_(workspace),
      names_(described(new NameBox(20), "query", tr("Query"),
                       tr("The queries that you pasted or loaded. Type to find one by name. Double-click a "
                          "hit to add it."))),
      text_(described(new QPlainTextEdit, "querySequence", tr("The query's sequence"))),
      status_(quietLabel(QString(), "queryStatus")) {
  text_->setFont(typewriterFont());
  text_->setPlaceholderText(tr("Paste one or more sequences here, as FASTA or as bare letters."));
  text_->setTabChangesFocus(true);
  text_->setFixedHeight(4 * kWideSpace);
  status_->setBuddy(names_);
  fillWith(this, stacked({status_, names_, text_}));
  names_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  names_->parentWidget()->layout()->setSpacing(kTightSpace);

  pause_.setSingleShot(true);
  pause_.setInterval(250);
  connect(&pause_, &QTimer::timeout, this, &QueryPanel::readText);
  connect(text_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
  connect(names_, &QComboBox::activated, this, &QueryPanel::open);

  connect(&workspace.document, &Document::changed, this, [this] {
    const Sequences& held = workspace_.document.study().queries;
    if (isKept_ ? held != queries_ : !held.empty()) followStudy(query() ? query()->name : "");
  });
  connect(&workspace.document, &Document::viewRestored, this,
          [this](const StudyView& view) { followStudy(view.query); });
  followStudy(workspace.document.view().query);
}

void QueryPanel::followStudy(const std::string& current) {
  const Sequences& held = workspace_.document.study().queries;
  isKept_ = !held.empty();
  Progress progress;
  queries_ = isKept_ ? held : readSequences(kExampleQueries, progress);
  const Sequence* found = findNamed(queries_, current);
  const size_t place = found ? found - queries_.data() : 0;
  list(place);
  open(place);
}

void QueryPanel::keep(const QString& description, const QString& mergeKey) {
  isKept_ = true;
  workspace_.document.edit(
      description, [this](Study& study) { study.queries = queries_; }, mergeKey);
}

const Sequence* QueryPanel::query() const {
  return countInText_ == 0 ? nullptr : &queries_[firstInText_];
}

void QueryPanel::choose(const Sequence& query) {
  const size_t place = std::ranges::find(queries_, query) - queries_.begin();
  if (place == queries_.size()) {
    queries_.push_back(query);
    keep(tr("Add a query"));
  }
  list(place);
  open(place);
}

void QueryPanel::load() {
  const std::optional<Path> file = askForFile(this, tr("Load queries"));
  if (!file) return;
  loading_.run(
      tr("Read %1").arg(pathToQt(file->filename())), Lane::Interactive,
      [file, expected = expected_](Progress& progress) {
        return readSequences(*file, progress, {.expected = expected});
      },
      [this](Sequences queries) {
        queries_ = std::move(queries);
        keep(tr("Load queries"));
        list(0);
        open(0);
      });
}

void QueryPanel::readText() {
  Sequences typed;
  QString problem;
  try {
    Progress progress;
    LineReader lines(tr("Query").toStdString(), text_->toPlainText().toStdString(), progress);
    if (!text_->toPlainText().trimmed().isEmpty()) typed = readSequences(lines, {.expected = expected_});
    for (const Message& note : progress.notes()) workspace_.notes.add(toQt(note));
  } catch (const UnknownAlphabet& doubt) {
    problem = toQt(doubt.reason);
  } catch (const Error& error) {
    problem = toQt(error.message());
  }
  const auto first = queries_.begin() + firstInText_;
  queries_.insert(queries_.erase(first, first + countInText_), typed.begin(), typed.end());
  countInText_ = typed.size();
  keep(tr("Edit the queries"), "queries");
  list(firstInText_);
  announce(problem);
}

void QueryPanel::list(size_t current) {
  QStringList names;
  for (const Sequence& query : queries_) names << toQt(query.name);
  names_->setNames(names, static_cast<int>(current));
}

void QueryPanel::open(size_t place) {
  text_->setPlainText(toQt(fastaText(Sequences{queries_[place]})).trimmed());
  pause_.stop();
  firstInText_ = place;
  countInText_ = 1;
  announce({});
}

void QueryPanel::announce(const QString& problem) {
  problem_ = problem;
  workspace_.document.view().query = query() ? query()->name : "";
  if (!query()) names_->setCurrentIndex(-1);
  status_->setText(query() ? tr("Query %1 of %2, length %3")
                                 .arg(countText(firstInText_ + 1), countText(queries_.size()),
                                      countText(query()->residues.size()))
                           : tr("Query"));
  emit changed();
}

}  // namespace logodds
