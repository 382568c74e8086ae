#include "core/search/literature/literature.h"

#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <set>
#include <utility>

#include "core/io/folders.h"
#include "core/io/text.h"
#include "core/io/text_table.h"

namespace logodds {
namespace {

// The paper's stop words: those of fewer than 3 sequences, or of more than 85,000 of its 86,593.
constexpr size_t kFewestSequences = 3;
constexpr double kLargestShare = 0.9816;

/// What is in a pipe shows only as it is read.
enum class TextFormat { SwissProt, Pipe, Medline, PubmedXml, Table };

TextFormat textFormatOf(LineReader& reader) {
  std::string_view line;
  if (!reader.nextFilled(line)) reader.refuseAt(0, Message::tr("the file is empty"));
  reader.putBack();
  if (startsSwissProtEntry(line)) return TextFormat::SwissProt;
  if (trimmed(line).starts_with('<')) return TextFormat::PubmedXml;
  const bool hasId = contains(reader.start(), "PMID-") || contains(reader.start(), "UI  -");
  return hasId && isMedlineField(line) ? TextFormat::Medline : TextFormat::Table;
}

/// In the order in which they must be read: papers and tables attach to entries. An archive comes once
/// for each format in it.
std::vector<std::pair<TextFormat, Path>> textFilesOf(const LiteratureSources& sources,
                                                     bool sequencesWereRead) {
  std::vector<std::pair<TextFormat, Path>> files;
  const auto add = [&](const std::vector<Path>& paths, bool onlySwissProt) {
    for (const Path& path : filesOf(paths)) {
      if (std::filesystem::is_fifo(path)) {
        if (!onlySwissProt || !sequencesWereRead) files.emplace_back(TextFormat::Pipe, path);
        continue;
      }
      Progress uncounted;
      forEachFile(
          {path}, {}, uncounted,
          [&](LineReader& reader) {
            const std::pair file(textFormatOf(reader), path);
            if ((!onlySwissProt || file.first == TextFormat::SwissProt) &&
                std::ranges::count(files, file) == 0)
              files.push_back(file);
          },
          isDocumentation);
    }
  };
  add(sources.sequenceFiles, true);
  add(sources.textFiles, false);
  std::ranges::stable_sort(files, {}, &std::pair<TextFormat, Path>::first);
  return files;
}

double lengthOf(const Text& text) {
  double squares = 0;
  for (const WordCount& word : text) squares += static_cast<double>(word.count) * word.count;
  return std::sqrt(squares);
}

/// Calls take(word, its part of the cosine) for each word of both texts.
void forEachSharedWord(const Text& first, const Text& second, auto&& take) {
  const double lengths = lengthOf(first) * lengthOf(second);
  auto other = second.begin();
  for (const WordCount& word : first) {
    while (other != second.end() && other->word < word.word) ++other;
    if (other != second.end() && other->word == word.word)
      take(word.word, word.count / lengths * other->count);
  }
}

}  // namespace

Literature::Literature(const Sequences& library, const LiteratureSources& sources, Progress& progress) {
  const auto files = textFilesOf(sources, !library.empty());
  double bytes = 0;
  for (const auto& file : files) bytes += storedSize(file.second);
  progress.begin(Message::tr("Reading the literature"), bytes);
  for (const auto& file : files) {
    Progress reading(progress, storedSize(file.second));
    forEachFile(
        {file.second}, Message::tr("Reading the literature"), reading,
        [&](LineReader& reader) {
          const TextFormat format = textFormatOf(reader);
          if (file.first != format && file.first != TextFormat::Pipe) return;
          if (format == TextFormat::SwissProt)
            corpus_.readSwissProt(reader);
          else if (format == TextFormat::Table)
            readTable(reader, library);
          else
            corpus_.readPapers(reader, format == TextFormat::PubmedXml);
        },
        isDocumentation);
  }
  if (!sources.table.empty()) {
    LineReader reader("table", sources.table, progress);
    readTable(reader, library);
  }
  static const Corpus::Entry kNoText;
  for (const Sequence& sequence : library) {
    const std::optional<size_t> entry = corpus_.find(sequence.name);
    entries_.push_back(entry ? &corpus_.entries()[*entry] : &kNoText);
  }
  if (library.empty())
    for (const Corpus::Entry& entry : corpus_.entries()) entries_.push_back(&entry);
  countWords(progress);
  for (const Path& path : sources.sequenceFiles)
    if (textCount_ == 0 && !library.empty() && std::filesystem::is_fifo(path))
      throw Error(
          path.string(), 0,
          Message::tr("is a pipe, which can be read only once, and it is needed twice; save it to a file"));
}

void Literature::readTable(LineReader& reader, const Sequences& library) {
  std::set<size_t> named;
  forEachNamedText(reader, [&](std::string_view name, std::string_view text) {
    named.insert(corpus_.addText(name, text));
  });
  const size_t names = named.size();
  for (const Sequence& sequence : library)
    if (const std::optional<size_t> entry = corpus_.find(sequence.name)) named.erase(*entry);
  if (named.size() == names)
    reader.failAt(
        0, Message::tr("this is neither MEDLINE text nor PubMed XML, and no row of it starts with the name "
                       "of a sequence in the library"));
  if (!named.empty())
    reader.note(Message::tr("names that are not in the library: %1 of %2").with(named.size(), names));
}

void Literature::countWords(Progress& progress) {
  sequencesByWord_.resize(corpus_.vocabulary().size());
  sequencesByPaper_.resize(corpus_.papers().size());
  std::vector<size_t> lastUser(sequencesByWord_.size(), SIZE_MAX);
  for (size_t sequence = 0; sequence < entries_.size(); ++sequence) {
    progress.check();
    for (const uint32_t paper : entries_[sequence]->papers) ++sequencesByPaper_[paper];
    const Text words = wordsOf(*entries_[sequence], WordWeights::Counts);
    for (const WordCount& word : words)
      sequencesByWord_[word.word] += std::exchange(lastUser[word.word], sequence) != sequence;
    textCount_ += !words.empty();
  }
}

// Unsorted, and with repeats.
Text Literature::wordsOf(const Corpus::Entry& entry, WordWeights weights) const {
  Text words = entry.words;
  for (const uint32_t paper : entry.papers) {
    // A genome paper says little about each of its thousands of proteins.
    const float weight =
        weights == WordWeights::Idf ? 1 / std::sqrt(std::max<float>(1, sequencesByPaper_[paper])) : 1;
    for (const WordCount& word : corpus_.papers()[paper].words)
      words.push_back({word.word, weight * word.count});
  }
  return words;
}

Text Literature::weighted(Text text, WordWeights weights) const {
  std::erase_if(text, [&](const WordCount& word) {
    const size_t users = sequencesByWord_[word.word];
    return users < kFewestSequences || users > kLargestShare * textCount_;
  });
  mergeWords(text);
  if (weights == WordWeights::Idf)
    for (WordCount& word : text)
      word.count *= std::log(static_cast<double>(textCount_) / sequencesByWord_[word.word]);
  return text;
}

Text Literature::textOf(size_t sequence, WordWeights weights) const {
  return weighted(wordsOf(*entries_[sequence], weights), weights);
}

Text Literature::textNamed(std::string_view name, WordWeights weights) const {
  const std::optional<size_t> entry = corpus_.find(name);
  return entry ? weighted(wordsOf(corpus_.entries()[*entry], weights), weights) : Text();
}

Text Literature::textFrom(std::string_view prose, WordWeights weights) const {
  return weighted(corpus_.vocabulary().read(prose), weights);
}

std::vector<SharedWord> Literature::sharedWords(const Text& first, const Text& second) const {
  std::vector<SharedWord> shared;
  forEachSharedWord(first, second, [&](uint32_t word, double share) {
    shared.push_back({validUtf8(corpus_.vocabulary().word(word)), share});
  });
  std::ranges::stable_sort(shared, std::greater(), &SharedWord::share);
  return shared;
}

size_t Literature::referenceCount(size_t sequence, bool onlyWithAbstract) const {
  const Corpus::Entry& entry = *entries_[sequence];
  if (!onlyWithAbstract) return entry.referenceCount;
  return std::ranges::count_if(entry.papers,
                               [&](uint32_t paper) { return corpus_.papers()[paper].hasAbstract; });
}

std::string Literature::citedPubmedIds() const {
  std::set<uint32_t> ids;
  for (const Corpus::Entry* entry : entries_)
    for (const uint32_t paper : entry->papers) ids.insert(corpus_.papers()[paper].id.pubmed);
  ids.erase(0);
  if (ids.empty())
    throw Error(Message::tr("The library cites no paper by PubMed id, as only Swiss-Prot entries do"));
  std::string lines;
  for (const uint32_t id : ids) lines += fmt::format("{}\n", id);
  return lines;
}

double cosineSimilarity(const Text& first, const Text& second) {
  double cosine = 0;
  forEachSharedWord(first, second, [&](uint32_t, double share) { cosine += share; });
  return cosine;
}

}  // namespace logodds
