#include "ui/state/data_import.h"

#include "core/base/error.h"
#include "core/formats/alignments/alignment_reader.h"
#include "core/matrix/matrix_library.h"
#include "core/study/document/study_data.h"
#include "core/study/run/library_cache.h"
#include "ui/state/text.h"

namespace logodds {
namespace {

/// Adds what `read` returns to a list of the study, unless the list holds it already.
template <class Item, class Read>
void addInBackground(Workspace& workspace, StudyPart part, std::vector<Item> Study::*list,
                     const std::string& name, Read read) {
  const QString title = Workspace::tr("Reading %1").arg(toQt(name));
  workspace.jobs.run(
      &workspace, title, Lane::Interactive, std::move(read), [=, &workspace](const Item& item) {
        std::string added = item.name;
        workspace.document.edit(Workspace::tr("Add %1").arg(toQt(item.name)), [&](Study& study) {
          if (std::ranges::find(study.*list, item) == (study.*list).end())
            added = addNamed(study.*list, item);
        });
        workspace.reveal(part, added);
      });
}

/// Reads as far as the first family, so that a file of another kind never joins the study. The page that
/// loads the alignments reports on the rest.
void checkFirstFamily(const Path& path) {
  Progress progress;
  try {
    forEachAlignment(
        {path}, [](Alignment&&) { throw Cancelled(); }, progress);
  } catch (const Cancelled&) {
  }
}

void importAlignments(Workspace& workspace, const std::vector<Path>& paths) {
  const std::string name = paths.size() == 1 ? nameOfData(paths.front()) : sourceName(paths);
  addInBackground(workspace, StudyPart::Alignments, &Study::alignments, name, [=](Progress& progress) {
    AlignmentSource source{.name = name};
    for (const Path& path : paths) {
      progress.check();
      checkFirstFamily(path);
      source.files.push_back(dataFile(path));
    }
    return source;
  });
}

}  // namespace

void importData(Workspace& workspace, StudyPart part, const std::vector<Path>& paths) {
  if (part == StudyPart::Alignments && !paths.empty()) return importAlignments(workspace, paths);
  for (const Path& path : paths) {
    const std::string name = nameOfData(path);
    if (part == StudyPart::Library) {
      addInBackground(workspace, part, &Study::libraries, name, [=](Progress& progress) {
        LibrarySource source{name, dataFile(path)};
        loadLibrary(source, progress);
        return source;
      });
    } else if (part == StudyPart::Reference) {
      addInBackground(workspace, part, &Study::references, name, [=](Progress&) {
        return ReferenceSource{name, dataFile(path)};
      });
    } else if (part == StudyPart::Matrix) {
      addInBackground(workspace, part, &Study::matrices, name, [=](Progress& progress) {
        return StudyMatrix{loadMatrix(std::filesystem::absolute(path).string(), progress)};
      });
    }
  }
}

void importHits(Workspace& workspace, const Path& path, const std::string& library) {
  const std::string name = nameOfData(path);
  addInBackground(workspace, StudyPart::OutsideHits, &Study::outsideHits, name, [=](Progress&) {
    return OutsideHits{name, library, dataFile(path)};
  });
}

void importMatrixText(Workspace& workspace, const std::string& text) {
  const std::string name = Workspace::tr("Pasted matrix").toStdString();
  addInBackground(workspace, StudyPart::Matrix, &Study::matrices, name,
                  [=](Progress& progress) { return StudyMatrix{importMatrix(name, text, progress)}; });
}

}  // namespace logodds
