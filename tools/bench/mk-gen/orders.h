/* What mk-gen was asked to plan: its options, which are the variables of make. */
#pragma once

#include "graders/compiler.h"
#include "graders/job.h"
#include "models.h"

typedef struct {
    /* The run's settings, which its Makefile keeps. */
    char *job, *model_list, *task_list, *encoding, *import, *mutants, *variants, *seeds,
        *prose_credit, *import_model, *repair_attacks, *hide_tests, *mode, *split, *draws;
    char **datasets;
    int iterations, gas_limit;
    gboolean some_tasks;
    Models models;
    Patience patience;
    Compiler compiler;
    Limits limits;

    /* This call's own. */
    char *results;
    char *make;   /* the program to run the plan with, if it is to be run */
    char **goals; /* files of single samples, in place of the matrix */
    char *pinned; /* the variables of hosts that were set for make, and not by the environment */
    char *call;   /* the same for all plans of one call of make, which share BUDGET */
    guint shard, shards; /* 0 shards for the whole run */
    gboolean dry;        /* write nothing under the results */
    gboolean no_table;
} Orders;

enum { ORDER_LISTS = 5 };

/* The options for the run's settings. */
const GOptionEntry *const *orders_options(Orders *orders);
/* Exits 2 on a setting that is not understood, and fills in defaults. shard is "I/N", or NULL. */
void orders_check(Orders *orders, const char *shard);
/* The paths that DATASET names: each entry is one path, or else a list of paths and patterns. */
GStrv orders_dataset_paths(const Orders *orders);
/* Whether the make that called us was given this one-letter option. */
gboolean make_has_flag(char letter);
/* What it was given after its options: its variables, as in "A=1 B=2". Points into MAKEFLAGS. */
const char *make_variables(void);
