ludus_layer(storage)
target_link_libraries(ludus_storage
  PUBLIC ludus_protocols
  PRIVATE SQLite::SQLite3 PkgConfig::sodium ICU::uc ICU::i18n PkgConfig::minizip PkgConfig::pugixml
          PkgConfig::uchardet Boost::headers Threads::Threads)
