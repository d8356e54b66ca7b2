# Writes a hash of the file LIBRARY to the file STAMP, as a C++ string.
file(SHA256 ${LIBRARY} hash)
file(CONFIGURE OUTPUT ${STAMP} CONTENT "\"${hash}\"\n")
