# With LUDUS_UNITY, the sources of each part, such as app/staff or engine/games/board, compile as
# one: a file costs seconds in headers however little it holds. So the files of a part must not give
# the same name to two things in one namespace.
function(ludus_group_by_part target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${LUDUS_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  foreach(source ${sources})
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    file(RELATIVE_PATH group ${PROJECT_SOURCE_DIR} ${folder})
    # The question bank stays apart, since Clang refuses a `using enum` that it would then see twice.
    string(REGEX MATCH "^(engine/games|engine/fractions|tests/app|[^/]+)(/[^/]+)?" group ${group})
    string(MAKE_C_IDENTIFIER ${group} group)
    set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${group})
  endforeach()
endfunction()

if(WIN32)
  set(other_system linux)
else()
  set(other_system windows)
endif()

# Makes the library ludus_NAME from every source below the current folder.
#
# A layer sees only its own headers and those of the layers that it links: its include path is a
# folder that holds one link, to itself. So an include that points the wrong way does not compile.
function(ludus_layer name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  # What differs between systems is in two folders that are named for them.
  list(FILTER sources EXCLUDE REGEX "/system/${other_system}/[^/]+$")
  add_library(ludus_${name} STATIC ${sources})
  ludus_group_by_part(ludus_${name})

  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
  set(include_root ${PROJECT_BINARY_DIR}/include/${name})
  cmake_path(GET folder PARENT_PATH parent)
  file(MAKE_DIRECTORY ${include_root}/${parent})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${include_root}/${folder} SYMBOLIC)
  target_include_directories(ludus_${name} PUBLIC ${include_root})
endfunction()

# Writes generated/LIST.inc, with a {"name", "text"} for each file that follows.
function(compile_in list)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
  set(entries "")
  foreach(file ${ARGN})
    cmake_path(GET file STEM name)
    file(READ ${file} source)
    string(APPEND entries "{\"${name}\", R\"shipped(${source})shipped\"},\n")
  endforeach()
  file(CONFIGURE OUTPUT generated/${list}.inc CONTENT "@entries@" @ONLY)
endfunction()
