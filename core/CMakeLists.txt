# GCC's OpenMP is linked in where that is possible, so that base/parallel.cpp can set it up before it starts.
find_library(OpenMP_gomp_LIBRARY libgomp.a HINTS ${CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES})
find_package(OpenMP REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_package(utf8cpp REQUIRED)
find_package(pugixml REQUIRED)
find_package(Boost REQUIRED)
find_package(Eigen3 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash)

logodds_sources(sources)
add_library(logodds_core STATIC ${sources})
logodds_embed(logodds_core matrices/* example/* catalogue/*)
target_include_directories(logodds_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(logodds_core PUBLIC LOGODDS_VERSION="${PROJECT_VERSION}")
target_link_libraries(logodds_core
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE OpenMP::OpenMP_CXX ZLIB::ZLIB pugixml::pugixml Boost::headers Eigen3::Eigen PkgConfig::Highway
          PkgConfig::xxHash ${CSV_LIBRARY} LibArchive::LibArchive utf8cpp)
# Without this, position-independent code inlines no function that another file could call.
target_compile_options(logodds_core PRIVATE -fno-semantic-interposition)
# Eigen's own threads would make results depend on the thread count.
target_compile_definitions(logodds_core PRIVATE EIGEN_DONT_PARALLELIZE)
target_precompile_headers(logodds_core PRIVATE
  <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <span>
  <string> <unordered_map> <vector> <fmt/format.h>)
