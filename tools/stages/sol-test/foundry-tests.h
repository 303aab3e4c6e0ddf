/* Which tests there are. texts maps the names of sources to their text, and files lists those that
 * hold suites. A test is {title, source, contract, signature}. */
#pragma once

#include "base/record.h"

/* From the suites' ABIs. */
json_t *tests_of_artifacts(const json_t *artifacts, const json_t *files);
/* For tests that do not compile. Types are as they were written. */
json_t *tests_of_texts(const json_t *texts, const json_t *files);

/* The contracts of texts by name, each {source, comments, bases, functions}. functions maps
 * signatures to the comments before them. */
json_t *outline_of(const json_t *texts);
/* A contract's entry in an outline and those of its bases, by name, the most basic first. */
json_t *outline_lineage(const json_t *outline, const char *source, const char *contract);
/* The comments that may hold a test's own settings. */
char *outline_comments(const json_t *outline, const json_t *test);
