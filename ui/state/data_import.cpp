#include "ui/state/data_import.h"

#include <variant>

#include "core/base/error.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/formats/file_kind.h"
#include "core/formats/sequences/alphabet_recognition.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "core/study/run/library_cache.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

/// Adds what `read` returns to a list of the study, unless the list holds it already. If the alphabet is in
/// doubt, it asks and reads again.
template <class Item>
void addInBackground(Workspace& workspace, StudyPart part, std::vector<Item> Study::*list,
                     const std::string& name,
                     const std::type_identity_t<std::function<Item(Progress&, const LettersChoice&)>>& read,
                     const LettersChoice& letters = {}) {
  using Outcome = std::variant<Item, LettersQuestion>;
  const auto attempt = [=](Progress& progress) -> Outcome {
    try {
      return read(progress, letters);
    } catch (const UnknownAlphabet& doubt) {
      return LettersQuestion{toQt(doubt.reason), doubt.guess,
                             part == StudyPart::Alignments ? std::optional(letters.track) : std::nullopt};
    }
  };
  const QString title = Workspace::tr("Reading %1").arg(toQt(name));
  workspace.jobs.run(&workspace, title, Lane::Interactive, attempt, [=, &workspace](Outcome outcome) {
    if (auto* question = std::get_if<LettersQuestion>(&outcome)) {
      question->answer = [=, &workspace](const LettersChoice& chosen) {
        addInBackground(workspace, part, list, name, read, chosen);
      };
      return workspace.askAboutLetters(*question);
    }
    const Item& item = std::get<Item>(outcome);
    std::string added = item.name;
    workspace.document.edit(Workspace::tr("Add %1").arg(toQt(item.name)), [&](Study& study) {
      if (std::ranges::find(study.*list, item) == (study.*list).end()) added = addNamed(study.*list, item);
    });
    workspace.reveal(part, added);
  });
}

/// Reads as far as the first family, so that a file of another kind never joins the study. The page that
/// loads the alignments reports on the rest.
Alphabet alphabetOfFirstFamily(const Path& path, const FamilyLetters& letters) {
  Progress progress;
  Alphabet alphabet;
  const auto look = [&](const Alignment& family) {
    alphabet = family.alphabet;
    throw Cancelled();
  };
  try {
    forEachAlignedFamily({path}, look, progress, letters);
  } catch (const Cancelled&) {
  }
  return alphabet;
}

/// A matrix file that names no alphabet is likely meant for the data that came last.
AlphabetChoice choiceForMatrix(const Study& study) {
  AlphabetChoice choice;
  for (const LibrarySource& library : study.libraries)
    if (library.alphabet.kind() == Alphabet::Kind::Own) choice.expected = library.alphabet;
  return choice;
}

}  // namespace

void importAlignments(Workspace& workspace, const std::vector<Path>& paths,
                      const DerivationOptions& options) {
  const std::string name = paths.size() == 1 ? nameOfData(paths.front()) : sourceName(paths);
  addInBackground(
      workspace, StudyPart::Alignments, &Study::alignments, name,
      [=](Progress& progress, const LettersChoice& letters) {
        AlignmentSource source{.name = name, .options = options};
        if (!letters.track.empty()) source.options.lettersFrom = dataFile(letters.track);
        for (const Path& path : paths) {
          progress.check();
          const Alphabet alphabet = alphabetOfFirstFamily(path, {{letters.alphabet}, letters.track});
          if (path == paths.front() && (letters.alphabet || !alphabet.isProtein()))
            source.options.alphabet = alphabet;
          source.files.push_back(dataFile(path));
        }
        return source;
      });
}

void importData(Workspace& workspace, StudyPart part, const std::vector<Path>& paths) {
  if (part == StudyPart::Alignments && !paths.empty()) return importAlignments(workspace, paths);
  const AlphabetChoice likely = choiceForMatrix(workspace.document.study());
  for (const Path& path : paths) {
    const std::string name = nameOfData(path);
    if (part == StudyPart::Library) {
      addInBackground(workspace, part, &Study::libraries, name,
                      [=](Progress& progress, const LettersChoice& letters) {
                        LibrarySource source{name, dataFile(path)};
                        source.alphabet = alphabetOfFile(path, {letters.alphabet});
                        loadLibrary(source, progress);
                        return source;
                      });
    } else if (part == StudyPart::Reference) {
      addInBackground(
          workspace, part, &Study::references, name, [=](Progress&, const LettersChoice& letters) {
            return ReferenceSource{name, dataFile(path), alphabetOfFile(path, {letters.alphabet})};
          });
    } else if (part == StudyPart::Matrix) {
      addInBackground(workspace, part, &Study::matrices, name, [=](Progress& progress, const LettersChoice&) {
        return StudyMatrix{loadMatrix(std::filesystem::absolute(path).string(), progress, likely)};
      });
    }
  }
}

void importHits(Workspace& workspace, const Path& path, const std::string& library) {
  const std::string name = nameOfData(path);
  addInBackground(workspace, StudyPart::OutsideHits, &Study::outsideHits, name,
                  [=](Progress&, const LettersChoice&) {
                    return OutsideHits{name, library, dataFile(path)};
                  });
}

void importMatrixText(Workspace& workspace, const std::string& text) {
  const AlphabetChoice likely = choiceForMatrix(workspace.document.study());
  const std::string name = Workspace::tr("Pasted matrix").toStdString();
  addInBackground(workspace, StudyPart::Matrix, &Study::matrices, name,
                  [=](Progress& progress, const LettersChoice&) {
                    return StudyMatrix{importMatrix(name, text, progress, likely)};
                  });
}

}  // namespace logodds
