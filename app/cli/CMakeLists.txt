find_package(CLI11 REQUIRED)

add_executable(logodds-cli)
logodds_add_sources(logodds-cli)
target_link_libraries(logodds-cli PRIVATE logodds_core CLI11::CLI11)
target_precompile_headers(logodds-cli PRIVATE <fmt/format.h> <nlohmann/json.hpp> <mutex> <optional>)
install(TARGETS logodds-cli)
