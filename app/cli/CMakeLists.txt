find_package(CLI11 REQUIRED)

logodds_sources(sources)
add_executable(logodds-cli ${sources})
target_link_libraries(logodds-cli PRIVATE logodds_core CLI11::CLI11)
target_compile_options(logodds-cli PRIVATE -O1)
target_precompile_headers(logodds-cli PRIVATE <fmt/format.h> <nlohmann/json.hpp> <mutex> <optional>)
install(TARGETS logodds-cli)
