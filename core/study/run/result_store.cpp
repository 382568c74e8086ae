#include "core/study/run/result_store.h"

#include <chrono>

#include "core/base/error.h"
#include "core/study/document/study_file.h"

namespace logodds {
namespace {
constexpr size_t kChecksumLength = 32;
}

std::string resultKey(std::string_view kind, std::initializer_list<std::string_view> parts) {
  std::string joined;
  for (const std::string_view part : parts) joined += checksumOfBytes(part);
  return checksumOfBytes(joined) + "." + std::string(kind);
}

std::string dependentKey(std::string_view parent, std::string_view kind,
                         std::initializer_list<std::string_view> parts) {
  return std::string(hashInKey(parent)) + "-" + resultKey(kind, parts);
}

std::string bytesOf(const ScoreTable& table) {
  const int letters = table.alphabet.letterCount();
  std::string bytes;
  for (int row = 0; row < letters; ++row) bytes += bytesOf(std::span(table[row]).first(letters));
  if (!table.alphabet.isProtein()) bytes.append(table.alphabet.name()).append(bytesOf(table.background));
  return bytes;
}

std::string bytesOf(const ResidueSquare& scores) {
  std::string bytes;
  for (const ResidueVector& row : scores) bytes += bytesOf(row);
  return bytes;
}

std::string_view hashInKey(std::string_view key) {
  return key.substr(0, kChecksumLength);
}

Path ResultStore::namesakeOf(const Path& studyFile) {
  Path other = studyFile;
  return other.extension() == kStudyExtension ? other.replace_extension() : other += kStudyExtension;
}

ResultStore ResultStore::of(const Path& studyFile) {
  Path folder = studyFile.empty() ? dataFolder() / "unsaved" : studyFile;
  // Any other ending stays, so that run.1 and run.2 do not share, and prune, each other's results.
  if (folder.extension() == kStudyExtension) folder.replace_extension();
  return ResultStore(folder += ".results");
}

std::optional<std::string> ResultStore::read(const std::string& key) const {
  if (!hasFile(key)) return {};
  if (changes_ && changes_->contains(key)) return changes_->at(key);
  std::string bytes = readFile(folder_ / key);
  if (bytes.size() < kChecksumLength) return {};
  const std::string checksum = bytes.substr(bytes.size() - kChecksumLength);
  bytes.resize(bytes.size() - kChecksumLength);
  if (checksum != checksumOfBytes(bytes)) return {};
  return bytes;
}

bool ResultStore::hasFile(const std::string& key) const {
  if (changes_ && changes_->contains(key)) return changes_->at(key).has_value();
  std::error_code ignored;
  return !folder_.empty() && std::filesystem::is_regular_file(folder_ / key, ignored);
}

std::vector<std::string> ResultStore::keys() const {
  std::vector<std::string> found;
  std::error_code ignored;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored))
    if (std::string name = entry.path().filename().string();
        name.find_first_not_of("0123456789abcdef") == kChecksumLength)
      found.push_back(std::move(name));
  return found;
}

void ResultStore::discard(const std::string& key) const {
  if (changes_) return (*changes_)[key].reset();
  std::error_code ignored;
  std::filesystem::remove(folder_ / key, ignored);
}

void ResultStore::write(const std::string& key, std::string_view bytes) const {
  if (changes_) {
    (*changes_)[key] = bytes;
    return;
  }
  makeFolder(folder_);
  AtomicFile file(folder_ / key, AtomicFile::Role::Cache);
  file.write(bytes);
  file.write(checksumOfBytes(bytes));
  file.commitUnsynced();
}

ResultStore ResultStore::inMemory() const {
  ResultStore store(folder_);
  store.changes_ = std::make_shared<Changes>(changes_ ? *changes_ : Changes());
  return store;
}

void ResultStore::removeStaleUnsaved() const {
  if (folder_ != of({}).folder_) return;
  std::error_code failure;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, failure)) {
    const auto written = entry.last_write_time(failure);
    if (!failure && written < std::filesystem::file_time_type::clock::now() - std::chrono::days(30))
      std::filesystem::remove(entry.path(), failure);
  }
}

// Where the file system has no locks the claim is granted, and at worst two processes write the same result.
ResultStore::Claim::Claim(const ResultStore& store, const std::string& key)
    : FileLock((makeFolder(store.folder_), store.folder_ / (".claim-" + key))) {}

}  // namespace logodds
