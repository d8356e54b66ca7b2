# Writes a hash of the files ENGINE and ANALYSIS to the file STAMP, as a C++ string.
file(SHA256 ${ENGINE} engine)
file(SHA256 ${ANALYSIS} analysis)
file(CONFIGURE OUTPUT ${STAMP} CONTENT "\"${engine} ${analysis}\"\n")
