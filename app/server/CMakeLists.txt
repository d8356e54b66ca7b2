ludus_layer(server)
target_link_libraries(ludus_server PUBLIC ludus_host
  PRIVATE ludus_web Boost::headers nlohmann_json::nlohmann_json PkgConfig::qrcodegen ZLIB::ZLIB)

# Beast takes long to compile, so it is kept from the rest.
set_property(SOURCE http.cpp http_client.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)
