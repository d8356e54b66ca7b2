ludus_layer(staff)
target_link_libraries(ludus_staff PUBLIC ludus_pages
                      PRIVATE nlohmann_json::nlohmann_json PkgConfig::sodium PkgConfig::toml)
