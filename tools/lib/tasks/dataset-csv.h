/* Datasets in the CSV format of the Orange benchmark, as spreadsheets save it. */
#pragma once

#include "base/record.h"

/* text has LF line ends. Returns tasks as dataset.h describes them. */
json_t *dataset_csv_parse(const char *text, const char *path, GError **error);
