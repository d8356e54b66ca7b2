find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/packaging/ludus-teacher.svg)
add_custom_command(
  OUTPUT ludus.ico
  COMMAND ${RSVG_CONVERT} --width 32 --output 32.png ${drawing}
  COMMAND ${RSVG_CONVERT} --width 256 --output 256.png ${drawing}
  COMMAND ${ICOTOOL} --create --output ludus.ico 32.png --raw 256.png
  DEPENDS ${drawing})
configure_file(program.rc program.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/program.rc PROPERTIES
  OBJECT_DEPENDS "${CMAKE_CURRENT_BINARY_DIR}/ludus.ico;${CMAKE_CURRENT_SOURCE_DIR}/program.manifest"
  INCLUDE_DIRECTORIES "${CMAKE_CURRENT_BINARY_DIR};${CMAKE_CURRENT_SOURCE_DIR}")

add_library(windows_program OBJECT thread_exit.cpp ${CMAKE_CURRENT_BINARY_DIR}/program.rc)
target_link_options(windows_program INTERFACE LINKER:--wrap=__cxa_thread_atexit)
target_link_libraries(ludus PRIVATE windows_program)
target_link_libraries(ludus-teacher PRIVATE windows_program)
target_link_libraries(ludus_storage PRIVATE iphlpapi)
# So that it opens no terminal window.
set_property(TARGET ludus-teacher PROPERTY WIN32_EXECUTABLE ON)

foreach(list british-english swedish)
  configure_file(/usr/share/dict/${list} ${PROJECT_BINARY_DIR}/words/${list} COPYONLY)
endforeach()
