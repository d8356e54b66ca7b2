ludus_layer(engine)
target_link_libraries(ludus_engine PUBLIC fmt::fmt Threads::Threads PRIVATE ICU::uc ICU::i18n)
set_property(SOURCE core/version.cpp PROPERTY COMPILE_DEFINITIONS LUDUS_VERSION="${PROJECT_VERSION}")
# For Boost.Graph, which needs only headers.
target_include_directories(ludus_engine SYSTEM PRIVATE ${Boost_INCLUDE_DIRS})

# Translations are compiled in, so that an installed program needs no data folder.
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/locale/*.po)
compile_in(shipped_catalogues ${catalogues})
target_include_directories(ludus_engine PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
