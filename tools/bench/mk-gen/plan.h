/* The graph of one call of make: stems, and the files that their stages make. */
#pragma once

#include "../lib/stage.h"
#include "models.h"
#include "orders.h"
#include "tasks/task.h"

/* One file of each stem of a list. */
typedef struct {
    const Stage *stage;
    char *suffix;   /* with its round, as in .r1.sol */
    GArray *inputs; /* the numbers of earlier rules */
} Rule;

/* Stems that are made alike: one variable of the Makefile. */
typedef struct {
    const char *name;
    Purpose purpose;
    int rounds;
    GArray *rules;
} List;

/* The stems of a list in one folder, which share their settings. */
typedef struct {
    const List *list;
    const Model *model; /* either may be NULL */
    const Task *task;
    char *prefix;  /* of its stems, from the results' folder */
    json_t *facts; /* what the recipes' variables stand for here, besides the plan's */
    GPtrArray *stems;
    GStrv keys; /* by rule; see keys.h */
} Group;

typedef struct {
    Group *group;
    char *name;      /* such as llama3/Escrow/0 */
    gboolean *goals; /* by rule, if only some of its files are asked for */
    gboolean *fresh; /* by rule, once it has been inspected */
    int failures;    /* of its own, in a row */
    char *hash;      /* of its last file, if that is fresh */
} Stem;

typedef struct {
    const Orders *orders;
    const char *job;   /* bench, check or audit */
    const char *place; /* where in the results its files go: "", or a folder with its slash */
    char *own;         /* the folder of its bookkeeping, which no plan running beside it shares */
    char *notes;       /* the folder of ollama-gen's, which its jobs share */
    char *makefile;    /* the one that its steps run */
    gboolean drafting; /* while the graph still grows */
    json_t *variables; /* of the Makefile */
    json_t *facts;     /* what they stand for */
    GPtrArray *lists, *groups;
} Plan;

Plan *plan_new(const Orders *orders, const char *job, const char *place);
/* A path under the results' folder. */
char *plan_path(const Plan *plan, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sets a variable of the Makefile, and takes the fact that it stands for; NULL is one whose change
 * changes no result. */
void plan_define(Plan *plan, const char *name, const char *text, json_t *fact);
/* The same for one that holds options. */
void plan_define_options(Plan *plan, const char *name, const GOptionEntry *options, json_t *fact);

/* The list of this name, which is added if it is new. */
const List *plan_list(Plan *plan, const char *name, Purpose purpose, int rounds);
Group *plan_group(Plan *plan, const List *list, const Model *model, const Task *task,
                  const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Takes value. */
void group_add_fact(Group *group, const char *name, json_t *value);
Stem *group_add(Group *group, const char *name);
/* The stems with one of these purposes, in order. model may be NULL, for all. */
GPtrArray *plan_stems(const Plan *plan, Purpose purposes, const Model *model);

static inline const Rule *rule_at(const List *list, guint number)
{
    return &g_array_index(list->rules, Rule, number);
}

/* The number of the rule with this suffix, or -1. */
int rule_named(const List *list, const char *suffix);
