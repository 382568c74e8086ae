# The two libraries that conda-forge lacks, as static ones, from their sources below VENDORED.
cmake_minimum_required(VERSION 3.25)
project(Vendored LANGUAGES C CXX)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
find_package(Qt6 REQUIRED COMPONENTS Widgets PrintSupport)

add_library(csv STATIC ${VENDORED}/libcsv/libcsv.c)
target_include_directories(csv PRIVATE ${VENDORED}/libcsv)

add_library(QCustomPlotQt6 STATIC ${VENDORED}/qcustomplot/qcustomplot.cpp ${VENDORED}/qcustomplot/qcustomplot.h)
set_target_properties(QCustomPlotQt6 PROPERTIES AUTOMOC ON)
target_link_libraries(QCustomPlotQt6 PUBLIC Qt6::Widgets Qt6::PrintSupport)

install(TARGETS csv QCustomPlotQt6 EXPORT vendored INCLUDES DESTINATION include)
install(FILES ${VENDORED}/libcsv/csv.h ${VENDORED}/qcustomplot/qcustomplot.h TYPE INCLUDE)
install(EXPORT vendored NAMESPACE QCustomPlotQt6:: FILE QCustomPlotQt6Config.cmake DESTINATION lib/cmake/QCustomPlotQt6)
