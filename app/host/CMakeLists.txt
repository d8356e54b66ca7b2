ludus_layer(host)
target_link_libraries(ludus_host PUBLIC ludus_analysis)

# The cache is stamped with the compiled code that fills it, so that no change to a judge or to the
# compiler can leave a stale value, whether or not anyone raises a version.
set(stamp ${CMAKE_CURRENT_BINARY_DIR}/generated/build_stamp.inc)
add_custom_command(
  OUTPUT ${stamp}
  COMMAND ${CMAKE_COMMAND} -DENGINE=$<TARGET_FILE:ludus_engine>
          -DANALYSIS=$<TARGET_FILE:ludus_analysis> -DSTAMP=${stamp} -P write_stamp.cmake
  DEPENDS ludus_engine ludus_analysis write_stamp.cmake
  WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
  COMMENT "Stamping the build"
  VERBATIM)
set_source_files_properties(users_cache.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON
  INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR}/generated
  OBJECT_DEPENDS ${stamp})
