ludus_layer(engine)
target_link_libraries(ludus_engine PUBLIC fmt::fmt Threads::Threads PRIVATE ICU::uc ICU::i18n)
set_property(SOURCE core/version.cpp PROPERTY COMPILE_DEFINITIONS LUDUS_VERSION="${PROJECT_VERSION}")
# For Boost.Graph, which needs only headers.
target_include_directories(ludus_engine SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})

# Translations are compiled in, so that an installed program needs no data folder.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locale/*.po)
compile_in(shipped_catalogues ${catalogues})
target_include_directories(ludus_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

# The cache of judged positions is stamped with the compiled engine, so that no change to a judge or
# to the compiler can leave a stale value, whether or not anyone raises a version.
set(stamp ${PROJECT_BINARY_DIR}/generated/engine_stamp.inc)
add_custom_command(TARGET ludus_engine POST_BUILD BYPRODUCTS ${stamp}
  COMMAND ${CMAKE_COMMAND} -DLIBRARY=$<TARGET_FILE:ludus_engine> -DSTAMP=${stamp}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/write_stamp.cmake
  VERBATIM)
