find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets PrintSupport Svg Network)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)

logodds_sources(sources)
# An object library, so that the linker keeps pages that only register themselves.
add_library(logodds_ui OBJECT ${sources})
set_target_properties(logodds_ui PROPERTIES AUTOMOC ON)
target_link_libraries(logodds_ui
  PUBLIC logodds_core Qt6::Widgets Qt6::PrintSupport Qt6::Svg Qt6::Network QCustomPlotQt6::QCustomPlotQt6)
# The arithmetic is in core and the painting in Qt; optimising the glue only slows the build.
target_compile_options(logodds_ui PRIVATE -Og)
target_precompile_headers(logodds_ui PRIVATE
  <QtWidgets> <filesystem> <condition_variable> <span> <thread> <fmt/format.h>)
