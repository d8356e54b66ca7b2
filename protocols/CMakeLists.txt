ludus_layer(protocols)
target_link_libraries(ludus_protocols PUBLIC ludus_engine
                      PRIVATE PkgConfig::toml PkgConfig::muparser nlohmann_json::nlohmann_json
                              ICU::uc)

# What is shipped is compiled in, so that an installed program needs no data folder.
file(GLOB protocols CONFIGURE_DEPENDS library/*.toml)
compile_in(shipped_protocols ${protocols})
set(courses meadow forest desert cave peaks volcano)
list(TRANSFORM courses REPLACE ".+" "library/courses/\\0.course")
compile_in(shipped_courses ${courses})
target_include_directories(ludus_protocols PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
