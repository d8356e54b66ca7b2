ludus_layer(cli)
target_link_libraries(ludus_cli PUBLIC ludus_console
                      PRIVATE ludus_locale Boost::program_options nlohmann_json::nlohmann_json)

add_executable(ludus main.cpp)
target_link_libraries(ludus PRIVATE ludus_cli)
