/* The stages: every kind of file that a plan makes. A stem is a file's path up to its suffix, so
 * the files of one sample share a stem. */
#pragma once

#include "graders/findings.h"
#include "graders/test-run.h"

/* What a stem stands for, which decides its stages. */
typedef enum {
    FOR_SAMPLE = 1 << 0,       /* a model's first try */
    FOR_ROUND = 1 << 1,        /* a further try, in repair */
    FOR_TASK = 1 << 2,         /* a task's tests */
    FOR_REFERENCE = 1 << 3,    /* a task's reference, to measure gas against */
    FOR_CANDIDATE = 1 << 4,    /* a wrong answer or a mutant, in check-dataset */
    FOR_RIGHT_ANSWER = 1 << 5, /* a right one, or one with a back door */
    FOR_MUTATION = 1 << 6,     /* the reference that mutants are made from */
    FOR_STUDY = 1 << 7,        /* all samples together */
    FOR_EPISODE = 1 << 8,      /* a model's audit */
    FOR_RIGHT_AUDIT = 1 << 9,
    FOR_AUDIT_TASK = 1 << 10,
} Purpose;

/* Each comes after its inputs. */
typedef enum {
    STAGE_GENERATION,
    STAGE_FEEDBACK,
    STAGE_REPAIR,
    STAGE_REPLY,
    STAGE_SOURCE,
    STAGE_COMPILATION,
    STAGE_ANALYSIS,
    STAGE_VISIBLE,
    STAGE_HIDDEN,
    STAGE_HIDDEN_IF_NEEDED,
    STAGE_ATTACK,
    STAGE_ROUND_VERDICT,
    STAGE_VERDICT,
    STAGE_VISIBLE_LOADING,
    STAGE_HIDDEN_LOADING,
    STAGE_SCENE_LOADING,
    STAGE_MUTANTS,
    STAGE_DATA,
    STAGE_RUN,
    STAGE_STATS,
    STAGE_EPISODE,
    STAGE_RIGHT_AUDIT,
    STAGE_PROOF,
    STAGE_COUNT
} StageName;

typedef struct {
    const char *suffix, *tool;
    Purpose purposes;
    /* Suffixes, separated by spaces. One after "<" is of the try before, and "*" stands for all
     * that have a key. */
    const char *inputs;
    /* The tool's arguments. The file is made again when the tool changes, or what one of the
     * variables named here stands for. */
    const char *recipe;
    const char *key;  /* under which the verdict holds it, if it does */
    const char *mark; /* a key that its record must have; NULL for plain text */
} Stage;

extern const Stage STAGES[STAGE_COUNT];

/* What a stem's file holds, as a verdict would. */
json_t *stage_read(const char *stem, StageName name, GError **error);
Analysis *stage_read_analysis(const char *stem, GError **error);
TestRun *stage_read_tests(const char *stem, StageName name, GError **error);
