# Writes LIST, with a {"name", "text"} for each of FILES.
set(entries "")
foreach(file ${FILES})
  file(READ ${file} source)
  string(APPEND entries "{\"${file}\", R\"web(${source})web\"},\n")
endforeach()
file(WRITE ${LIST} "${entries}")
