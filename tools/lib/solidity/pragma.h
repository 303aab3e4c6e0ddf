/* Choosing a compiler by `pragma solidity`. */
#pragma once

#include "base/record.h"

/* "0.8.25" is 8025; anything that is not such a version is -1. */
int solc_version_number(const char *version);
/* The ranges that a source asks for, appended to an array of strings. */
void pragmas_collect(const char *source, json_t *ranges);
gboolean pragmas_allow(const json_t *ranges, const char *version);
