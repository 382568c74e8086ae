#pragma once

#include "core/search/literature/corpus.h"
#include "core/search/profile/iteration_options.h"

// What has been written about each sequence of a library, as counts of words.
namespace logodds {

struct SharedWord {
  std::string word;
  double share = 0;  ///< its part of the similarity
};

struct LiteratureSources {
  /// The files of the library and the queries. Those in Swiss-Prot format bring their own text.
  std::vector<Path> sequenceFiles;
  /// MEDLINE text, PubMed XML, tables of name and text, or more Swiss-Prot entries.
  std::vector<Path> textFiles;
  /// A table of name and text that is not in a file.
  std::string table;

  bool operator==(const LiteratureSources&) const = default;
};

/// Thread-safe once made.
class Literature {
 public:
  /// An empty library stands for all entries of the sources.
  Literature(const Sequences& library, const LiteratureSources& sources, Progress& progress);
  Literature(const Literature&) = delete;
  Literature& operator=(const Literature&) = delete;

  /// The library's sequences that have any text.
  [[nodiscard]] size_t textCount() const { return textCount_; }
  /// By place in the library, without stop words.
  [[nodiscard]] Text textOf(size_t sequence, WordWeights weights) const;
  /// For any name or accession in the sources, in the library or not; empty if there is none.
  [[nodiscard]] Text textNamed(std::string_view name, WordWeights weights) const;
  [[nodiscard]] Text textFrom(std::string_view prose, WordWeights weights) const;
  /// Largest share first.
  [[nodiscard]] std::vector<SharedWord> sharedWords(const Text& first, const Text& second) const;

  [[nodiscard]] size_t referenceCount(size_t sequence, bool onlyWithAbstract) const;
  /// The PubMed ids that the library cites, rising, one a line. It is an Error if there are none.
  [[nodiscard]] std::string citedPubmedIds() const;

 private:
  void readTable(LineReader& reader, const Sequences& library);
  void countWords(Progress& progress);
  [[nodiscard]] Text wordsOf(const Corpus::Entry& entry, WordWeights weights) const;
  [[nodiscard]] Text weighted(Text text, WordWeights weights) const;

  Corpus corpus_;
  std::vector<const Corpus::Entry*> entries_;  ///< by sequence
  std::vector<uint32_t> sequencesByWord_;      ///< how many use it
  std::vector<uint32_t> sequencesByPaper_;     ///< how many cite it
  size_t textCount_ = 0;
};

/// 0 if either is empty.
double cosineSimilarity(const Text& first, const Text& second);

}  // namespace logodds
