#include "ui/pages/align/set_chooser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

#include <variant>

#include "core/formats/sequences/alphabet_recognition.h"
#include "core/formats/sequences/sequence_reader.h"
#include "core/study/document/study_data.h"
#include "ui/pages/common/name_box.h"
#include "ui/state/text.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

namespace logodds {

SetChooser::SetChooser(Workspace& workspace)
    : workspace_(workspace),
      source_(
          described(new QComboBox, "sequenceSource", tr("Sequences"),
                    tr("The study's reference alignments, and the sequences that you opened or pasted."))),
      set_(described(new NameBox(12), "set", tr("Family"),
                     tr("The family to align. Type to find one by name."))),
      setBar_(controlColumn({set_})),
      reference_(
          described(new QPushButton(tr("Open a Reference…")), "openReference", tr("Open a reference"),
                    tr("Opens the right alignment of all or some of your sequences, to score against."))),
      loading_(workspace.jobs),
      readingOwn_(workspace.jobs) {
  fillWith(this, controlColumn({source_, setBar_, reference_}));
  connect(source_, &QComboBox::currentIndexChanged, this, [this] { loadSource(0); });
  connect(set_, &QComboBox::currentIndexChanged, this, [this](int set) {
    wantedSet_ = set;
    emit changed();
  });

  connect(reference_, &QPushButton::clicked, this, &SetChooser::openReference);
  connect(&loading_, &LatestJob::interrupted, this, [this] { fail({}); });
}

void SetChooser::refresh() {
  listSources(isOwnChosen() ? QString() : source_->currentText());
  loadSource(wantedSet_);
}

void SetChooser::choose(const std::string& source, int set) {
  listSources(toQt(source));
  loadSource(set);
}

std::shared_ptr<const ReferenceSet> SetChooser::current() const {
  if (isOwnChosen()) return own_;
  if (!sets_ || set_->currentIndex() < 0) return nullptr;
  return {sets_, &(*sets_)[set_->currentIndex()]};
}

bool SetChooser::isOwnChosen() const {
  return own_ && source_->currentIndex() == 0;
}

// The user's own sequences come first, and are chosen unless `chosen` names a source.
void SetChooser::listSources(const QString& chosen) {
  const QSignalBlocker quiet(source_);
  const QStringList names = workspace_.document.names(StudyPart::Reference);
  source_->clear();
  if (own_) source_->addItem(toQt(own_->name));
  source_->addItems(names);
  const auto place = static_cast<int>(names.indexOf(chosen));
  source_->setCurrentIndex(place < 0 ? 0 : place + (own_ ? 1 : 0));
}

void SetChooser::loadSource(int set) {
  const ReferenceSource* source =
      isOwnChosen() ? nullptr
                    : findNamed(workspace_.document.study().references, source_->currentText().toStdString());
  wantedSet_ = set;
  if (!source || std::pair(source->data, source->alphabet) != loaded_) {
    loading_.cancel();
    sets_.reset();
    failure_.clear();
    loaded_ = source ? std::optional(std::pair(source->data, source->alphabet)) : std::nullopt;
    if (source)
      loading_.run(
          tr("Reading %1").arg(toQt(source->name)), Lane::Interactive,
          [data = source->data, alphabet = source->alphabet](Progress& progress) {
            requireUnchanged(data);
            return std::make_shared<const ReferenceSets>(readReferenceSets(data.path, progress, {alphabet}));
          },
          [this](SetsPointer sets) {
            sets_ = std::move(sets);
            listSets();
          },
          [this](const QString& error) { fail(error); });
  }
  listSets();
}

void SetChooser::listSets() {
  QStringList names;
  if (sets_)
    for (const ReferenceSet& set : *sets_) names << toQt(set.name);
  set_->setNames(names, wantedSet_ < names.size() ? wantedSet_ : 0);
  set_->setEnabled(sets_ != nullptr);
  setBar_->setVisible(!isOwnChosen());
  reference_->setVisible(isOwnChosen());
  emit changed();
}

void SetChooser::fail(const QString& why) {
  failure_ = why;
  loaded_.reset();  // so that choosing it again tries again
  emit changed();
}

void SetChooser::openSequences() {
  if (const auto file = askForFile(this, tr("Open Sequences to Align")))
    readOwn([file = *file](Progress& progress, const AlphabetChoice& alphabet) {
      return ReferenceSet{.name = nameOfFile(file), .sequences = readSequences(file, progress, alphabet)};
    });
}

void SetChooser::pasteSequences() {
  const std::string text = QGuiApplication::clipboard()->text().toStdString();
  if (text.empty())
    return workspace_.notes.addError(tr("The clipboard holds no text. Copy some sequences first."));
  readOwn([name = tr("Pasted sequences").toStdString(), text](Progress& progress,
                                                              const AlphabetChoice& alphabet) {
    LineReader lines(name, text, progress);
    return ReferenceSet{.name = name, .sequences = readSequences(lines, alphabet)};
  });
}

void SetChooser::openReference() {
  if (const auto file = askForFile(this, tr("Open the Reference Alignment")))
    readOwn([file = *file, own = own_](Progress& progress, const AlphabetChoice&) {
      ReferenceSet set = readReference(file, own->sequences, progress);
      set.name = own->name;
      return set;
    });
}

// A file that cannot be read becomes a note, and what was shown stays.
void SetChooser::readOwn(const std::function<ReferenceSet(Progress&, const AlphabetChoice&)>& read,
                         const AlphabetChoice& alphabet) {
  using Outcome = std::variant<ReferenceSet, LettersQuestion>;
  const auto attempt = [read, alphabet](Progress& progress) -> Outcome {
    try {
      return read(progress, alphabet);
    } catch (const UnknownAlphabet& doubt) {
      return LettersQuestion{toQt(doubt.reason), doubt.guess};
    }
  };
  readingOwn_.run(tr("Reading sequences"), Lane::Interactive, attempt, [this, read](Outcome outcome) {
    if (auto* question = std::get_if<LettersQuestion>(&outcome)) {
      question->answer = [this, read](const LettersChoice& chosen) { readOwn(read, {chosen.alphabet}); };
      return workspace_.askAboutLetters(*question);
    }
    own_ = std::make_shared<const ReferenceSet>(std::move(std::get<ReferenceSet>(outcome)));
    choose({}, 0);
  });
}

}  // namespace logodds
