find_package(ZLIB REQUIRED)
pkg_check_modules(qrcodegen REQUIRED IMPORTED_TARGET qrcodegencpp)

ludus_layer(server)
target_link_libraries(ludus_server PUBLIC ludus_host
  PRIVATE Boost::headers nlohmann_json::nlohmann_json PkgConfig::qrcodegen ZLIB::ZLIB)

# Beast takes long to compile, so it is kept from the rest.
set_property(SOURCE http.cpp http_client.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB pages CONFIGURE_DEPENDS web/*.html web/*.css web/*.js web/*.svg)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${pages})
set(entries "")
foreach(file ${pages})
  cmake_path(GET file FILENAME name)
  file(READ ${file} source)
  string(APPEND entries "{\"${name}\", R\"web(${source})web\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/web_files.inc CONTENT "@entries@" @ONLY)
target_include_directories(ludus_server PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
