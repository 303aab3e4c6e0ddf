/* An episode of the prove or the write mode, in which all that counts is code that is run. */
#pragma once

#include "choice.h"
#include "graders/stages.h"

typedef struct {
    Pick pick;
    char *contract;
    Sample *flawed; /* as the agent sees it; NULL in the write mode */
    char *exploit,
        *answer;    /* the last of each that was handed in; the answer is a patch or a contract */
    json_t *reward; /* once it is settled */
} Trial;

Trial *trial_new(const Pick *pick, GError **error);
void trial_free(Trial *trial);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Trial, trial_free)

/* Takes one of the mode's own actions, with fit params, and returns its info. */
json_t *trial_act(Trial *trial, const char *type, const json_t *params, GError **error);
/* Grades what was handed in. */
gboolean trial_settle(Trial *trial, GError **error);

/* The part of an observation that never changes. */
json_t *trial_view(const Trial *trial, GError **error);
/* The actions that earn full marks. */
json_t *trial_reference(const Trial *trial);
