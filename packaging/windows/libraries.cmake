# The targets of cmake/libraries.cmake, built for Windows from what fetch-sources has unpacked.
enable_language(C ASM RC)
set(CMAKE_C_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
set(sources ${PROJECT_SOURCE_DIR}/build/sources)
set(headers ${PROJECT_BINARY_DIR}/library_headers)

# Windows 10 is the first to take file names as UTF-8.
add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
# A folder compiled as one file has more sections than the usual format can count.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
# One file with no DLL, and as much stack as Linux gives.
add_link_options(-static -s LINKER:--stack,8388608)

# Headers that are the same on every system are this one's. The rest of its folder must stay unseen.
file(MAKE_DIRECTORY ${headers})
foreach(name boost eigen3/Eigen nlohmann sodium sodium.h toml++)
  cmake_path(GET name FILENAME link)
  file(CREATE_LINK /usr/include/${name} ${headers}/${link} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
foreach(name Boost::headers Eigen3::Eigen nlohmann_json::nlohmann_json PkgConfig::toml)
  add_library(${name} INTERFACE IMPORTED)
endforeach()
target_link_libraries(Boost::headers INTERFACE ws2_32 mswsock)
add_library(ZLIB::ZLIB INTERFACE IMPORTED)
target_link_libraries(ZLIB::ZLIB INTERFACE z)

# Before 12.3, GCC's paths give their text as UTF-8 but do not read it so (GCC bug 95048).
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12.3)
  find_file(path_header bits/fs_path.h PATHS ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES}
            NO_DEFAULT_PATH REQUIRED)
  file(READ ${path_header} text)
  string(REGEX REPLACE "struct _UCvt : std::codecvt<wchar_t, char,[^;]*;[^;]*;"
         "return __detail::__wstr_from_utf8(string_view(__f, __l - __f));" text "${text}")
  file(CONFIGURE OUTPUT ${headers}/bits/fs_path.h CONTENT "@text@" @ONLY)
endif()

# Compiles the FILES of a FOLDER of the sources. Its users see HEADERS, and get USERS_DEFINE too.
function(library name folder)
  cmake_parse_arguments(its "" "" "FILES;HEADERS;DEFINE;USERS_DEFINE;LINK" ${ARGN})
  list(TRANSFORM its_FILES PREPEND ${sources}/${folder}/)
  list(TRANSFORM its_HEADERS PREPEND ${sources}/${folder}/)
  file(GLOB_RECURSE files ${its_FILES})
  string(MAKE_C_IDENTIFIER ${name} target)
  add_library(${target} STATIC ${files})
  add_library(${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES CXX_STANDARD 14 CXX_EXTENSIONS ON)
  target_compile_options(${target} PRIVATE -w)
  target_include_directories(${target} SYSTEM PUBLIC ${its_HEADERS})
  target_compile_definitions(${target} PRIVATE ${its_DEFINE} PUBLIC ${its_USERS_DEFINE})
  target_link_libraries(${target} PUBLIC ${its_LINK})
endfunction()

library(Boost::program_options boost FILES *.cpp)
library(fmt::fmt fmtlib FILES src/format.cc HEADERS include)
library(SQLite::SQLite3 sqlite3 FILES amalgamation/sqlite3.c HEADERS amalgamation
        DEFINE SQLITE_OMIT_LOAD_EXTENSION SQLITE_MAX_VARIABLE_NUMBER=250000)
library(PkgConfig::muparser muparser HEADERS include USERS_DEFINE MUPARSER_STATIC
        FILES src/muParser.cpp src/muParserB*.cpp src/muParserCallback.cpp src/muParserError.cpp
              src/muParserTokenReader.cpp)
library(PkgConfig::pugixml pugixml FILES src/pugixml.cpp HEADERS src)
library(PkgConfig::qrcodegen qrcodegen FILES qrcodegen.cpp HEADERS .)
library(PkgConfig::revenge librevenge HEADERS inc LINK z
        FILES src/lib/RVNGStreamImplementation.cpp src/lib/RVNGOLEStream.cpp
              src/lib/RVNGZipStream.cpp)
library(PkgConfig::sodium libsodium FILES src/*.c HEADERS src/libsodium/include/sodium
        DEFINE CONFIGURED NATIVE_LITTLE_ENDIAN USERS_DEFINE SODIUM_STATIC)
target_include_directories(PkgConfig__sodium PRIVATE ${headers}/sodium)
library(PkgConfig::uchardet uchardet HEADERS src
        FILES src/Char*.cpp src/Jp*.cpp src/Lang*.cpp src/ns*.cpp src/uchardet.cpp)
library(PkgConfig::xlsxwriter libxlsxwriter HEADERS include LINK z DEFINE NOCRYPT NOUNCRYPT
        FILES src/*.c third_party/md5.c third_party/tmpfileplus.c third_party/minizip/ioapi.c
              third_party/minizip/zip.c)

foreach(part ENABLE_COMMONCRYPTO ENABLE_GNUTLS ENABLE_MBEDTLS ENABLE_OPENSSL
             ENABLE_BZIP2 ENABLE_LZMA ENABLE_ZSTD BUILD_TOOLS BUILD_REGRESS BUILD_EXAMPLES BUILD_DOC
             BUILD_SHARED_LIBS LIBZIP_DO_INSTALL)
  set(${part} OFF CACHE BOOL "")
endforeach()
set(ZLIB_INCLUDE_DIR /usr/x86_64-w64-mingw32/include CACHE PATH "")
set(ZLIB_LIBRARY /usr/x86_64-w64-mingw32/lib/libz.a CACHE PATH "")
set(CMAKE_POLICY_DEFAULT_CMP0063 NEW)
add_subdirectory(${sources}/libzip libzip EXCLUDE_FROM_ALL SYSTEM)
target_compile_options(zip PRIVATE -w)
add_library(PkgConfig::zip ALIAS zip)

library(ICU::uc icu/source FILES common/*.cpp HEADERS common DEFINE U_COMMON_IMPLEMENTATION
        USERS_DEFINE U_STATIC_IMPLEMENTATION)
library(ICU::i18n icu/source FILES i18n/*.cpp HEADERS i18n DEFINE U_I18N_IMPLEMENTATION LINK ICU::uc)
target_sources(ICU__uc PRIVATE ${CMAKE_CURRENT_LIST_DIR}/icu_data.S)
set_property(SOURCE ${CMAKE_CURRENT_LIST_DIR}/icu_data.S PROPERTY COMPILE_OPTIONS
             -Wa,-I${sources}/icu/cut)
