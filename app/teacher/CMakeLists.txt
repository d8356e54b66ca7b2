ludus_layer(teacher)
target_link_libraries(ludus_teacher PUBLIC ludus_staff ludus_pupil)

add_executable(ludus-teacher main.cpp)
target_link_libraries(ludus-teacher PRIVATE ludus_teacher)
