if(WIN32)
  add_subdirectory(windows)
  return()
endif()

include(GNUInstallDirs)

set(programs ludus ludus-teacher)
set(menu ${CMAKE_INSTALL_DATADIR}/applications)
set(icons ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ludus-teacher.desktop DESTINATION ${menu})
install(FILES ludus-teacher.svg DESTINATION ${icons})
if(LUDUS_GUI)
  list(APPEND programs ludus-pupil)
  install(FILES ludus-pupil.desktop DESTINATION ${menu})
  install(FILES ../app/web/shared/icon.svg DESTINATION ${icons} RENAME ludus-pupil.svg)
endif()
install(TARGETS ${programs})

foreach(program ${programs})
  add_custom_command(
    OUTPUT ${program}.1
    COMMAND ${CMAKE_COMMAND} -D PROGRAM=$<TARGET_FILE:${program}> -D PAGE=${program}.1
            -D VERSION=${PROJECT_VERSION} -P ${CMAKE_CURRENT_SOURCE_DIR}/manual_page.cmake
    DEPENDS ${program} manual_page.cmake)
  list(APPEND pages ${CMAKE_CURRENT_BINARY_DIR}/${program}.1)
endforeach()
add_custom_target(manual_pages ALL DEPENDS ${pages})
install(FILES ${pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)

install(FILES ../README.md ../CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY hosting DESTINATION ${CMAKE_INSTALL_DOCDIR}/packaging)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Ludus maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "classroom trials of mathematical games")
set(CPACK_PACKAGE_DESCRIPTION "Serves strategy games to a class, records every move, and says from the
moves how each pupil is playing.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The word lists by which masking tells names from words.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "wbritish, wswedish")
# It opens the console in the browser.
string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", xdg-utils")
if(LUDUS_GUI)
  # These are loaded as the programs run, so the linker does not know of them.
  string(APPEND CPACK_DEBIAN_PACKAGE_DEPENDS ", qt6-qpa-plugins, fonts-dejavu-core")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-sil-andika")
endif()
include(CPack)
