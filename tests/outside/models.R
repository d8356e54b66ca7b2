# Usage: Rscript models.R LUDUS FOLDER. Holds Ludus's models to lmerTest's and MASS's on unbalanced
# data, and then runs the script that the export holds.
suppressMessages(library(lmerTest))
source("tests/outside/ludus.R")
effect <- function(...) jsonlite::fromJSON(ludus("effect", study, ..., "--json"))
worst <- 0
near <- function(found, expected, within = 1e-4) {
  gap <- max(abs(unlist(found) / unlist(expected) - 1))
  if (!isTRUE(gap < within)) stop(deparse(substitute(found)), " is ", toString(found), ", not ", toString(expected))
  if (missing(within)) worst <<- max(worst, gap)
}
# lme4's usual optimiser stops a little short of four digits in the degrees of freedom.
fit <- function(formula, data = scores) {
  lmer(formula, data, control = lmerControl("bobyqa", optCtrl = list(rhoend = 1e-10)))
}
near_contrast <- function(found, model, weights) {
  all <- replace(0 * fixef(model), names(weights), weights)
  near(found[c("difference", "se", "df")], contest1D(model, all)[c("Estimate", "Std. Error", "df")])
  near(found$p, contest1D(model, all)[["Pr(>|t|)"]], 1e-3)
}

for (assign in c("school", "class", "pupil")) {
  set.seed(1)
  school_of <- rep(1:12, times = rep(c(2, 4, 3, 5), 3))
  class <- rep(seq_along(school_of), times = sample(4:28, length(school_of), replace = TRUE))
  school <- school_of[class]
  n <- length(class)
  arm <- switch(assign, school = school, class = class, pupil = sample(n)) %% 3 + 1
  prior <- round(rnorm(n, 50, 10) + rnorm(12, 0, 4)[school], 1)
  band <- sample(3, n, replace = TRUE, prob = c(5, 3, 2))
  attended <- as.numeric(arm > 1 & runif(n) < 0.75)
  post <- round(prior / 2 + attended * (arm + band) / 2 + rnorm(12, 0, 3)[school] + rnorm(max(class), 0, 2)[class] + rnorm(n, 0, 5), 2)
  scores <- data.frame(pupil = paste0("p", 1:n), school = paste0("s", school), class = paste0("c", class),
                       condition = c("a", "b", "c")[arm], prior, band, attended,
                       post = replace(post, class == 3 | runif(n) < plogis((35 - prior) / 6), NA),
                       passed = as.numeric(post + rnorm(n, 0, 5) > 27),
                       rank = findInterval(post + rnorm(n, 0, 5), c(20, 26, 33)))
  write.csv(scores, "models.csv", row.names = FALSE)
  writeLines(c("format = 1", "title = 'Trial'", sprintf("design = { conditions = ['a', 'b', 'c'], assign = '%s' }", assign),
               "[analysis]", "outcome = 'post'", "baseline = 'prior'", "secondary = ['passed', 'rank']", "ordinal = 'rank'",
               "cluster = ['school', 'class']", "contrasts = [['b', 'a'], ['c', 'a'], ['c', 'b']]", "subgroups = 'band'",
               "missing = 'impute'", "imputations = 3", "took_part = 'attended'",
               "[[visit]]", "id = 'one'", "step = [{ id = 'hello', kind = 'text', text = 'Hello' }]"), "models.toml")
  study <- paste0("by-", assign)
  ludus("new", study, "--protocol", "models.toml")
  ludus("import", "scores", study, "models.csv", "--add-pupils")

  planned <- effect()
  primary <- planned[planned$role == "primary", ]
  nested <- fit(post ~ condition + prior + (1 | school) + (1 | class))
  near_contrast(primary[1, ], nested, c(conditionb = 1))
  near_contrast(primary[2, ], nested, c(conditionc = 1))
  near_contrast(primary[3, ], nested, c(conditionb = -1, conditionc = 1))
  variances <- as.data.frame(VarCorr(nested))$vcov
  near(primary[1, c("icc_inner", "icc")], variances[1:2] / sum(variances))
  near(primary$p_holm, p.adjust(primary$p, "holm"))

  groups <- planned[planned$role == "subgroups", ]
  crossed <- fit(post ~ condition * factor(band) + prior + (1 | school) + (1 | class))
  near_contrast(groups[1, ], crossed, c(conditionb = 1))
  near_contrast(groups[6, ], crossed, c(conditionc = 1, "conditionc:factor(band)3" = 1))
  gaps <- diag(length(fixef(crossed)))[startsWith(names(fixef(crossed)), "conditionb:"), ]
  near(groups$interaction_p[1], contestMD(crossed, gaps)[["Pr(>F)"]], 1e-3)

  odds <- function(outcome) effect("--outcome", outcome, "--baseline", "prior", "--cluster", "none")$log_odds[c("estimate", "se")]
  near(odds("passed"), coef(summary(glm(passed ~ condition + prior, binomial, scores, epsilon = 1e-12)))[2:3, 1:2])
  ranked <- MASS::polr(factor(rank) ~ condition + scale(prior), scores, Hess = TRUE, control = list(reltol = 1e-15))
  near(odds("rank"), coef(summary(ranked))[1:2, 1:2])

  # Two-stage least squares.
  pair <- na.omit(scores[scores$condition != "c", ])
  pair$expected <- fitted(lm(attended ~ condition + prior, pair))
  second <- lm(post ~ expected + prior, pair)
  left <- pair$post - cbind(1, pair$attended, pair$prior) %*% coef(second)
  takers <- effect("--outcome", "post", "--baseline", "prior", "--cluster", "none", "--took-part", "attended")$cace
  near(takers[1, c("estimate", "se")], coef(summary(second))[2, 1:2] * c(1, sqrt(sum(left^2) / deviance(second))))

  ludus("export", study, "--out", paste0(study, "-deposit"), "--deposit")
  read <- new.env()
  said <- capture.output(source(file.path(paste0(study, "-deposit"), "analysis.R"), local = read, chdir = TRUE))
  stopifnot(length(read$effects) == 4, "This agrees with the report." %in% said)
  near(read$effects[[1]][c("difference", "se", "hedges_g_wwc")], primary[c("difference", "se", "hedges_g_wwc")])
  near(read$effects[[1]]$cace_se[1:2], primary$cace$se[1:2])
  near(read$effects[[2]]$log_odds_se, planned$log_odds$se[planned$outcome == "passed"], 1e-3)
}
cat("R: nested, subgroup and contrast figures are lmerTest's, to", signif(worst, 2), "of their size.\n")
