find_package(Qt6 REQUIRED COMPONENTS Test)

# Only two files know where the checkout is, so the compiler cache serves every clone.
set_target_properties(Qt6::Test PROPERTIES INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
set_source_files_properties(support/data.cpp support/programs.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_DEFINITIONS "LOGODDS_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";LOGODDS_BIN_DIR=\"${PROJECT_BINARY_DIR}/bin\"")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

# KIND_support and KIND_window_support, whose programs are optimised as they are.
function(logodds_support kind optimisation)
  file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
  add_library(${kind}_support STATIC EXCLUDE_FROM_ALL ${sources})
  target_compile_options(${kind}_support PUBLIC ${optimisation})
  target_link_libraries(${kind}_support PUBLIC logodds_core Qt6::Test)
  target_precompile_headers(${kind}_support PRIVATE <QtTest> <filesystem> <fmt/format.h> <nlohmann/json.hpp>)
  if(LOGODDS_WINDOW)
    file(GLOB sources CONFIGURE_DEPENDS ui/support/*.cpp)
    add_library(${kind}_window_support STATIC EXCLUDE_FROM_ALL ${sources})
    target_link_libraries(${kind}_window_support PUBLIC ${kind}_support logodds_pages)
    target_precompile_headers(${kind}_window_support PRIVATE <QtTest> <QtWidgets> <filesystem> <fmt/format.h>)
  endif()
endfunction()

# Tests are compiled for a quick build. Benchmarks cannot be, as core would run their copies of its templates.
logodds_support(test -O0)
logodds_support(bench -O2)

# One program a file. Those below a folder named ui link the window.
function(logodds_test_program kind name source)
  if(source MATCHES "(^|/)ui/")
    if(NOT LOGODDS_WINDOW)
      return()
    endif()
    set(support ${kind}_window_support)
  else()
    set(support ${kind}_support)
  endif()
  add_executable(${name} ${ARGN} ${source})
  target_link_libraries(${name} PRIVATE ${support})
  list(GET support 0 headers)
  target_precompile_headers(${name} REUSE_FROM ${headers})
  set_target_properties(${name} PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
  # That file is empty, and loading the precompiled header takes over a second.
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/mocs_compilation.cpp
    PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
  if(source MATCHES "^(cli|bench|project)/")
    add_dependencies(${name} logodds-cli)
  elseif(name MATCHES "^(window|exercise_page)_test$")
    add_dependencies(${name} logodds)
  endif()
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  logodds_test_program(test ${name} ${source})
  if(TARGET ${name})
    add_test(NAME ${name} COMMAND ${name})
    string(REGEX MATCH "^[a-z]+" folder ${source})
    set(home ${CMAKE_CURRENT_BINARY_DIR}/homes/${name})
    set_tests_properties(${name} PROPERTIES LABELS ${folder} TIMEOUT 900 SKIP_REGULAR_EXPRESSION "Totals: [0-9]+ passed, 0 failed, [1-9][0-9]* skipped"
      ENVIRONMENT
      "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;XDG_CONFIG_HOME=${home};XDG_DATA_HOME=${home};XDG_CACHE_HOME=${home}")
  endif()
endforeach()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_bench.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  logodds_test_program(bench ${name} ${source} EXCLUDE_FROM_ALL)
endforeach()
