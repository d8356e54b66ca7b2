# The target `pot` gathers every message into ludus.pot, from which a translation starts.
file(GLOB_RECURSE worded RELATIVE ${PROJECT_SOURCE_DIR} CONFIGURE_DEPENDS
     ../engine/*.cpp ../engine/*.h ../engine/*.def ../protocols/*.cpp ../protocols/*.def
     ../analysis/*.cpp ../app/*.cpp)
list(TRANSFORM worded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE worded_paths)
add_custom_command(
  OUTPUT ${PROJECT_BINARY_DIR}/ludus.pot
  COMMAND xgettext --language=C++ --from-code=UTF-8 --add-comments=TRANSLATORS --add-location=file
          --package-name=Ludus --package-version=${PROJECT_VERSION} --foreign-user
          --keyword --keyword=msg --keyword=msg_in:1c,2 --keyword=said_with_number
          --keyword=LUDUS_PHRASE:2 --keyword=LUDUS_MISCONCEPTION:2 --flag=msg:1:no-c-format
          --output=${PROJECT_BINARY_DIR}/ludus.pot ${worded}
  DEPENDS ${worded_paths}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  COMMENT "Gathering messages into ludus.pot"
  VERBATIM)
add_custom_target(pot DEPENDS ${PROJECT_BINARY_DIR}/ludus.pot)
