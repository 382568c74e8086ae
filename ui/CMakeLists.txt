find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Widgets PrintSupport Svg Network LinguistTools)
find_package(QCustomPlotQt6 REQUIRED GLOBAL)

add_library(logodds_ui STATIC)
logodds_add_sources(logodds_ui)
set_target_properties(logodds_ui PROPERTIES AUTOMOC ON)
target_link_libraries(logodds_ui
  PUBLIC logodds_core Qt6::Widgets Qt6::PrintSupport Qt6::Svg Qt6::Network QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(logodds_ui PRIVATE
  <QtWidgets> <filesystem> <condition_variable> <span> <thread> <fmt/format.h>)

# The manual and the icons, as :/docs and :/resources/icons.
file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/*.png
     ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(logodds_ui window_files PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${files})

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
qt_add_lrelease(logodds_ui TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(logodds_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

# Gathers the text of the window, and core's messages, into the translation files.
add_custom_target(update_translations
  COMMAND Qt6::lupdate -I . -extensions cpp,h -locations none -no-obsolete
          -tr-function-alias Q_DECLARE_TR_FUNCTIONS+=LOGODDS_DECLARE_TR_FUNCTIONS app/gui core ui -ts ${translations}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR} VERBATIM)
