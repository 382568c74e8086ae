cmake_minimum_required(VERSION 3.25)
project(LogOdds VERSION 0.3.0 LANGUAGES CXX
        DESCRIPTION "Workbench for substitution matrices")

option(LOGODDS_WINDOW "Build the window, which needs Qt" ON)
option(LOGODDS_TESTS "Build the tests, which need Qt Test" ${LOGODDS_WINDOW})
option(LOGODDS_UNITY "Compile each folder as one unit: quicker from scratch, slower for one changed file" OFF)
option(LOGODDS_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

include(GNUInstallDirs)
include(cmake/Compiler.cmake)

add_subdirectory(core)
add_subdirectory(app/cli)
if(LOGODDS_WINDOW)
  add_subdirectory(ui)
  add_subdirectory(app/gui)
endif()
if(LOGODDS_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
include(cmake/Packaging.cmake)
