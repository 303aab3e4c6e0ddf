/* Datasets in the CSV format of the Orange benchmark, as spreadsheets save it. */
#pragma once

#include "task.h"

/* Adds to an array of Task. text has LF line ends. */
gboolean dataset_csv_parse(GPtrArray *tasks, const char *text, const char *path,
                           gboolean hide_tests, GError **error);
