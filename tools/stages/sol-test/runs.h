/* The two kinds of test. */
#pragma once

#include "../lib/suite.h"

/* Each runs the tests, or with load_only just declares them. The job's events are:
 *   {"declared":[TITLE...]}                        first
 *   {"test":N,"state":STATE,"error":TEXT,"gas":N}  passed, failed or pending
 *   {"title":TEXT,"state":"failed","error":TEXT}   a failure that belongs to no test
 *   {"loadError":TEXT}                             in place of all those
 * NULL, with a rejection, if the tests are at fault. A fault of the machinery exits. */
Job *mocha_run(const Suite *suite, GError **rejection);
Job *foundry_run(const Suite *suite, GError **rejection);
