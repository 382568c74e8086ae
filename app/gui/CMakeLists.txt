logodds_sources(sources)
add_executable(logodds ${sources})
target_link_libraries(logodds PRIVATE logodds_ui)
install(TARGETS logodds)
