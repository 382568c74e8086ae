find_package(OpenMP REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(ZLIB REQUIRED)
find_package(LibArchive REQUIRED)
find_package(pugixml REQUIRED)
find_package(Boost REQUIRED)
find_package(Eigen3 REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_HEADERS csv.h REQUIRED)
find_path(UTF8_HEADERS utf8.h PATH_SUFFIXES utf8cpp REQUIRED)  # its CMake target has had several names
find_package(PkgConfig REQUIRED)
pkg_check_modules(Highway REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(xxHash REQUIRED IMPORTED_TARGET libxxhash)

set(root ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${root} ${root}/matrices/* ${root}/models/* ${root}/example/* ${root}/catalogue/*)
list(TRANSFORM names PREPEND ${root}/ OUTPUT_VARIABLE files)
set(embed ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake)
add_custom_command(OUTPUT embedded_resources.cpp DEPENDS ${files} ${embed} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DROOT=${root} "-DFILES=${names}" -DSOURCE=embedded_resources.cpp -P ${embed})

add_library(logodds_core STATIC embedded_resources.cpp)
logodds_add_sources(logodds_core)
target_include_directories(logodds_core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(logodds_core SYSTEM PRIVATE ${CSV_HEADERS} ${UTF8_HEADERS})
target_compile_definitions(logodds_core PUBLIC LOGODDS_VERSION="${PROJECT_VERSION}")
target_link_libraries(logodds_core
  PUBLIC fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
  PRIVATE OpenMP::OpenMP_CXX ZLIB::ZLIB pugixml::pugixml Boost::headers Eigen3::Eigen PkgConfig::Highway
          PkgConfig::xxHash ${CSV_LIBRARY} LibArchive::LibArchive ${CMAKE_DL_LIBS})
# Without this, position-independent code inlines no function that another file could call.
target_compile_options(logodds_core PRIVATE -fno-semantic-interposition)
# Eigen's own threads would make results depend on the thread count.
target_compile_definitions(logodds_core PRIVATE EIGEN_DONT_PARALLELIZE)
set_source_files_properties(io/system.cpp PROPERTIES COMPILE_DEFINITIONS BOOST_DLL_USE_STD_FS)
# Kernels hold vectors in arrays, which SVE's cannot be, so Arm processors use NEON.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  target_compile_definitions(logodds_core PUBLIC "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")
endif()
target_precompile_headers(logodds_core PRIVATE
  <algorithm> <array> <cmath> <filesystem> <functional> <map> <memory> <mutex> <numeric> <optional> <span>
  <string> <unordered_map> <vector> <fmt/format.h>)
