// libFuzzer's entry point for every parser. $LOGODDS_FUZZ_TARGET chooses one; tests/fuzz/run sets it.
#include <cstdint>
#include <cstdlib>

#include "core/base/error.h"
#include "tests/support/fuzz_targets.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* bytes, size_t size) {
  static const auto target = logodds::test::fuzzTargets().at(std::getenv("LOGODDS_FUZZ_TARGET"));
  try {
    target({reinterpret_cast<const char*>(bytes), size});
  } catch (const logodds::Error&) {
    return 0;  // a refusal is a right answer
  }
  return 0;
}
