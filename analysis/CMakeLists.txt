ludus_layer(analysis)
target_link_libraries(ludus_analysis PUBLIC ludus_storage
                      PRIVATE Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json
                              PkgConfig::xlsxwriter)

# The export's R script is compiled in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS export/analysis.R)
file(READ export/analysis.R script)
file(CONFIGURE OUTPUT generated/analysis_script.inc CONTENT "R\"script(@script@)script\"" @ONLY)
set_property(SOURCE export/r_script.cpp PROPERTY INCLUDE_DIRECTORIES
             ${CMAKE_CURRENT_BINARY_DIR}/generated)
