find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Test code is not worth optimising: it compiles twice as fast without.
add_compile_options(-O0)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
ludus_group_by_part(test_support)
target_compile_options(test_support PRIVATE -O2)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC ludus_engine GTest::gtest GTest::gmock)
set_property(SOURCE support/files.cpp PROPERTY COMPILE_DEFINITIONS
             LUDUS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# Makes one test program from a folder of this one, linked to the libraries that follow.
function(ludus_tests folder)
  string(REPLACE "/" "_" name "test_${folder}")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} ${sources})
  ludus_group_by_part(${name})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${name} PRIVATE test_support GTest::gtest_main ${ARGN})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES)
endfunction()

include(GoogleTest)
ludus_tests(engine)
ludus_tests(protocols ludus_protocols nlohmann_json::nlohmann_json)
ludus_tests(storage ludus_storage)
ludus_tests(analysis ludus_analysis)
ludus_tests(properties ludus_analysis rapidcheck)
ludus_tests(locale ludus_locale ludus_cli nlohmann_json::nlohmann_json)
ludus_tests(app/host ludus_host ludus_cli nlohmann_json::nlohmann_json)
ludus_tests(app/cli ludus_cli nlohmann_json::nlohmann_json)

add_library(test_classroom STATIC classroom/client.cpp classroom/served_class.cpp)
ludus_group_by_part(test_classroom)
# Or the load would spend the processor on reading its replies.
target_compile_options(test_classroom PRIVATE -O2)
target_link_libraries(test_classroom PUBLIC test_support ludus_cli nlohmann_json::nlohmann_json)
target_compile_definitions(test_classroom PRIVATE LUDUS_PROGRAM="$<TARGET_FILE:ludus>")
add_dependencies(test_classroom ludus)
ludus_tests(app/server test_classroom)
ludus_tests(app/views ludus_views)
ludus_tests(app/pages ludus_pages)
ludus_tests(app/staff test_classroom)
ludus_tests(app/console test_classroom)
add_subdirectory(bench)

file(GLOB bench_search_sources CONFIGURE_DEPENDS bench/search/*.cpp)
add_executable(bench_search ${bench_search_sources})
set_target_properties(bench_search PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bench_search PRIVATE test_support ludus_analysis)

add_executable(validate validation/main.cpp validation/century.cpp validation/lessons.cpp
                        validation/untidy.cpp)
set_target_properties(validate PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(validate PRIVATE test_support ludus_cli)
target_compile_options(validate PRIVATE -O2)
add_test(NAME Validation.MeetsItsTargets COMMAND validate 1 300)

file(GLOB bench_boards_sources CONFIGURE_DEPENDS bench/boards/*.cpp)
add_executable(bench_boards ${bench_boards_sources})
set_target_properties(bench_boards PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(bench_boards PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_boards PRIVATE ludus_engine)
target_compile_options(bench_boards PRIVATE -O2)

if(LUDUS_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Test)
  ludus_tests(app/pupil ludus_pupil ludus_cli Qt6::Test)
  add_dependencies(test_app_pupil ludus-pupil)
  target_sources(test_app_pupil PRIVATE app/qt_sanitizers.cpp)
  set_property(SOURCE app/pupil/program_test.cpp PROPERTY COMPILE_DEFINITIONS
               LUDUS_PUPIL_PROGRAM="$<TARGET_FILE:ludus-pupil>")
endif()
