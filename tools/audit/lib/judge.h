/* What an exploit and a patch must do to earn their reward. No pattern and no model takes part.
 *
 * Why one falls short goes to rejection, which may be NULL. A failure of the machinery proves
 * nothing, and sets error instead. */
#pragma once

#include "code-task.h"
#include "graders/stages.h"

/* The stories and the search are seeded by what is judged, so a verdict can be repeated, and
 * nothing can be fitted to them. */
int seed_from(const char *judged, gint64 seed);

gboolean judge_exploit(const Sample *flawed, const char *attack, int seed, GError **rejection,
                       GError **error);
/* suite is "test" or "hidden". */
gboolean judge_tests(const Sample *sample, const char *suite, GError **rejection, GError **error);
/* It must be solved, and withstand the attack, unless that is NULL, the task's own attacks, and the
 * search. */
gboolean judge_patch(const CodeTask *coded, const CodeFlaw *planted, const Sample *patched,
                     const char *attack, int seed, GError **rejection, GError **error);
/* A flawed contract must pass the visible tests and withstand an idle stranger. Its attack must do
 * harm under several seeds from this one. */
gboolean judge_flaw(const Sample *flawed, const char *attack, int seed, GError **rejection,
                    GError **error);
