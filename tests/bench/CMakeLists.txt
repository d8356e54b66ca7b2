# Each file is a program, build/tests/bench/bench_NAME. docs/speed.md gives their figures.
function(ludus_bench name)
  add_executable(bench_${name} ${name}.cpp)
  set_target_properties(bench_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(bench_${name} PRIVATE ${ARGN})
  target_compile_options(bench_${name} PRIVATE -O2)
endfunction()

ludus_bench(classroom test_classroom)
ludus_bench(console ludus_cli)
ludus_bench(faults test_classroom)
ludus_bench(hosted test_classroom)
ludus_bench(lessons test_classroom)
add_test(NAME Server.LosesNoInputWhenKilled COMMAND bench_faults 15 1 kill)
add_test(NAME Server.LosesNoInputToAnyMishap COMMAND bench_faults 14 1)
add_test(NAME Hosted.LosesNoInputWhenKilled COMMAND bench_hosted 50 4 1)
set_tests_properties(Hosted.LosesNoInputWhenKilled Server.LosesNoInputWhenKilled Server.LosesNoInputToAnyMishap
                     PROPERTIES TIMEOUT 180)

if(LUDUS_GUI)
  ludus_bench(frames ludus_pupil)
endif()
