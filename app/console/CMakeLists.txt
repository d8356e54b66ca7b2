ludus_layer(console)
target_link_libraries(ludus_console PUBLIC ludus_staff)

add_executable(ludus-teacher main.cpp)
target_link_libraries(ludus-teacher PRIVATE ludus_console)
