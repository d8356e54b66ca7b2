# For a script that is given LUDUS and FOLDER. It moves to the folder, and runs commands there.
arguments <- commandArgs(trailingOnly = TRUE)
program <- normalizePath(arguments[1])
setwd(arguments[2])

ludus <- function(...) {
  out <- system2(program, shQuote(c(...)), stdout = TRUE, stderr = "messages")
  if (!is.null(attr(out, "status"))) stop(paste(readLines("messages"), collapse = "\n"))
  invisible(out)
}
