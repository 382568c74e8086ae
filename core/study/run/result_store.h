#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/base/progress.h"
#include "core/io/files.h"
#include "core/io/system.h"
#include "core/model/scoring.h"

namespace logodds {

/// The name of a result: a hash of all that decides it, then ".kind". Include a method version among the
/// parts, and raise it whenever a change alters results.
std::string resultKey(std::string_view kind, std::initializer_list<std::string_view> parts);

/// The name of a result that belongs to a study for as long as the result `parent` does.
std::string dependentKey(std::string_view parent, std::string_view kind,
                         std::initializer_list<std::string_view> parts);
/// What a result's name has in common with those that depend on it.
std::string_view hashInKey(std::string_view key);

/// The bytes of plain numbers, for keys and stored results.
template <class Range>
std::string_view bytesOf(const Range& numbers) {
  return {reinterpret_cast<const char*>(std::data(numbers)),
          std::size(numbers) * sizeof(*std::data(numbers))};
}

/// Of the cells that are in use, and of any alphabet but protein.
std::string bytesOf(const ScoreTable& table);
std::string bytesOf(const ResidueSquare& scores);

/// A folder of results, one file each. A file appears by rename and ends in its own checksum, so a result is
/// either whole or absent, whatever happens to the process or the disk and however many processes write.
class ResultStore {
 public:
  explicit ResultStore(Path folder) : folder_(std::move(folder)) {}
  /// NAME.results beside NAME.logodds. A study with no file yet (an empty path) uses the data folder.
  static ResultStore of(const Path& studyFile);
  /// In memory, with no folder behind it.
  static ResultStore empty() { return ResultStore({}).inMemory(); }
  /// The other name that a study with the same results could have: NAME beside NAME.logodds.
  static Path namesakeOf(const Path& studyFile);

  [[nodiscard]] const Path& folder() const { return folder_; }
  /// Empty if there is no such result, or if it is damaged.
  [[nodiscard]] std::optional<std::string> read(const std::string& key) const;
  [[nodiscard]] bool has(const std::string& key) const { return read(key).has_value(); }
  /// Quick, and blind to damage.
  [[nodiscard]] bool hasFile(const std::string& key) const;
  [[nodiscard]] std::vector<std::string> keys() const;
  void discard(const std::string& key) const;
  void write(const std::string& key, std::string_view bytes) const;
  /// The same results, but what is written or discarded there stays in memory. For one thread at a time.
  [[nodiscard]] ResultStore inMemory() const;

  /// Tells other processes that this one is working on a result. It lasts as long as the object or the
  /// process.
  struct Claim : FileLock {
    Claim(const ResultStore& store, const std::string& key);
  };

  /// If these are the results of studies that were never saved, removes those that are a month old.
  void removeStaleUnsaved() const;

 private:
  using Changes = std::map<std::string, std::optional<std::string>>;

  Path folder_;
  std::shared_ptr<Changes> changes_;  ///< of a store in memory
};

}  // namespace logodds
