#include "tests/support/data.h"

#include "core/base/error.h"

namespace logodds::test {

Path dataPath(const Path& relative) {
  const char* folder = std::getenv("LOGODDS_TEST_DATA");
  return (folder ? Path(folder) : sourcePath("../shared/data")).lexically_normal() / relative;
}

Path sourcePath(const Path& relative) {
  return Path(LOGODDS_SOURCE_DIR) / relative;
}

Path Scratch::write(const Path& name, std::string_view bytes) const {
  std::filesystem::create_directories(path(name).parent_path());
  writeFile(path(name), bytes);
  return path(name);
}

std::string errorOf(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return {};
}

}  // namespace logodds::test
