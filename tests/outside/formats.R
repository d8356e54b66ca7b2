# Usage: Rscript formats.R LUDUS FOLDER. Makes studies in FOLDER, and reads every format of their
# exports with the script that each export holds.
source("tests/outside/ludus.R")
exported <- function(study, format) {
  folder <- paste0(study, "-", format)
  ludus("export", study, "--out", folder, "--format", format)
  read <- new.env()
  read$said <- capture.output(source(file.path(folder, "analysis.R"), local = read, chdir = TRUE))
  read
}
write_table <- function(table, file) write.csv(table, file, row.names = FALSE)

# Each is text that some format or spreadsheet would like to change.
awkward <- c("=1+1", "3/4", "007", "say \"no\"; then, stop", "two\nlines \U1F600", "<r>b _x0041_ &</r>",
             paste(rep("\U1F600\u00E9", 150), collapse = ""))
items <- sprintf("{ id = 'q%d', kind = 'text', prompt = '''%s''' }", seq_along(awkward), awkward)

# Unequal classes with a baseline, so that the clustered df is not a whole number.
make_trial <- function(study, assign, class_sd) {
  writeLines(c("format = 1", "title = 'Trial'", "analysis = { outcome = 'post test', baseline = 'pre' }",
               sprintf("design = { conditions = ['usual', 'games', 'both'], assign = '%s' }", assign),
               "[[visit]]", "id = 'one'", "[[visit.step]]", "id = 'ask'", "kind = 'questionnaire'",
               "item = [", paste0(items, ","),
               "{ id = 'fun', kind = 'likert', prompt = 'Fun?', choices = ['No', 'Yes'] }]"),
             "trial.toml", useBytes = TRUE)
  set.seed(1)
  class <- rep(1:12, times = 3:14)
  pre <- round(rnorm(length(class), 50, 10), 1)
  noise <- rnorm(length(class), 0, 5)
  post <- pre / 2 + class %% 3 * 2 + rnorm(12, 0, class_sd)[class] + noise - ave(noise, class)
  scores <- data.frame(pupil = paste0("p", seq_along(class)), class = paste0("c", class),
                       condition = c("usual", "games", "both")[class %% 3 + 1], pre,
                       "post test" = replace(round(post, 2), 5, NA),
                       # Headings like these must not clash with the short names in an SPSS file.
                       V2 = class, V1 = pre, check.names = FALSE)
  write_table(scores, "scores.csv")
  writeLines(c("pupil,question,answer", sprintf("p1,1/2 + 1/4,\"%s\"", gsub("\"", "\"\"", awkward))),
             "answers.csv", useBytes = TRUE)
  ludus("new", study, "--protocol", "trial.toml")
  ludus("import", "scores", study, "scores.csv", "--add-pupils")
  ludus("import", "answers", study, "answers.csv", "--encoding", "utf-8")
  ludus("withdraw", study, "p9")
}

check_effect <- function(study, read) {
  json <- ludus("effect", study, "--outcome", "post test", "--baseline", "pre", "--json")
  for (figure in c("n", "difference", "se", "df", "p", "ci_low", "ci_high", "hedges_g")) {
    lines <- grep(sprintf("\"%s\":", figure), json, value = TRUE)
    expected <- as.numeric(sub(".*: *([^,]*),?$", "\\1", lines))
    stopifnot(length(expected) == 2, isTRUE(all.equal(expected, read$effect[[figure]], tolerance = 1e-5)))
  }
  stopifnot("This agrees with the report." %in% read$said)
}

check_text <- function(read) {
  codebook <- read$tables$codebook
  wordings <- codebook$meaning[match(paste0("ask.q", seq_along(awkward)), codebook$about)]
  stopifnot(identical(as.character(wordings), awkward),
            # An imported answer is put on one line.
            identical(as.character(read$tables$answers$answer), sub("\n", " ", awkward)))
}

make_trial("classes", "class", 3)
formats <- sapply(c("csv", "xlsx", "sav", "psych-ds"), exported, study = "classes", simplify = FALSE)
for (read in formats) {
  check_effect("classes", read)
  check_text(read)
  stopifnot(identical(sapply(read$tables, dim), sapply(formats$csv$tables, dim)))
}
stopifnot(all(formats$csv$effect$df %% 1 != 0))

spss <- formats$sav$tables
stopifnot(identical(attr(spss$wide$ask_fun, "labels"), c(No = 1, Yes = 2)),
          identical(attr(spss$wide$ask_fun, "label"), "ask.fun: Fun?"),
          identical(attr(spss$wide$condition, "labels"), c(usual = 1, games = 2, both = 3)))
times <- as.POSIXct(formats$csv$tables$actions$time, "UTC", format = "%Y-%m-%dT%H:%M:%OSZ")
for (read in formats[c("xlsx", "sav")]) {
  stopifnot(max(abs(as.numeric(read$tables$actions$time) - as.numeric(times))) < 0.01)
}

make_trial("pupils", "pupil", 3)
make_trial("alike", "class", 0)
for (study in c("pupils", "alike")) {
  for (format in c("csv", "sav")) check_effect(study, exported(study, format))
}
cat("R: every format keeps its text, and gives the effects that Ludus gives.\n")
