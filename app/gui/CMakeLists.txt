# A library, as the tests open the window with the same pages.
add_library(logodds_pages STATIC pages.cpp)
target_link_libraries(logodds_pages PUBLIC logodds_ui)

add_executable(logodds main.cpp worksheets_command.cpp)
target_link_libraries(logodds PRIVATE logodds_pages)
install(TARGETS logodds)
