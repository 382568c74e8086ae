# What `cmake --install` puts beside the programs, and the Debian package that `cpack` makes of it all.
set(generated ${PROJECT_BINARY_DIR}/generated)
set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(share ${CMAKE_INSTALL_DATADIR})

add_custom_command(OUTPUT ${generated}/logodds-cli.1.gz ${generated}/logodds.1.gz ${generated}/logodds-cli
  COMMAND ${CMAKE_COMMAND} -E make_directory ${generated}
  COMMAND logodds-cli completion -o ${generated}/logodds-cli
  COMMAND logodds-cli manual -o ${generated}/logodds-cli.1
  COMMAND ${CMAKE_COMMAND} -E copy ${desktop}/logodds.1 ${generated}
  COMMAND gzip -9nf ${generated}/logodds-cli.1 ${generated}/logodds.1
  DEPENDS logodds-cli ${desktop}/logodds.1 VERBATIM)
add_custom_target(logodds-manuals ALL DEPENDS ${generated}/logodds-cli.1.gz)

install(FILES ${generated}/logodds-cli.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${generated}/logodds-cli DESTINATION ${share}/bash-completion/completions)
install(FILES README.md CHANGELOG.md DESTINATION ${share}/doc/logodds)
install(FILES LICENSE DESTINATION ${share}/doc/logodds RENAME copyright)
install(FILES resources/CREDITS.md DESTINATION ${share}/doc/logodds/resources)
install(DIRECTORY docs DESTINATION ${share}/doc/logodds PATTERN update EXCLUDE)
if(LOGODDS_WINDOW)
  install(FILES ${generated}/logodds.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${desktop}/logodds.desktop DESTINATION ${share}/applications)
  install(FILES ${desktop}/logodds.xml DESTINATION ${share}/mime/packages)
  install(FILES ${desktop}/org.logodds.LogOdds.metainfo.xml DESTINATION ${share}/metainfo)
  install(FILES resources/icons/LICENSE DESTINATION ${share}/doc/logodds/resources/icons)
  install(FILES resources/icons/logodds.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
  # Qt loads these at run time, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core, fonts-roboto-unhinted")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, ca-certificates")
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME logodds)
set(CPACK_PACKAGE_CONTACT "The LogOdds developers")
set(CPACK_PACKAGE_DESCRIPTION "Derives BLOSUM, RBLOSUM, CorBLOSUM and PFASUM matrices, compares them, and
measures which one finds more homologs and gives better alignments.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "snakemake, fonts-noto-cjk")
include(CPack)
