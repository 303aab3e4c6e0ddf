/* What a reply used, and what that costs. */
#pragma once

#include "base/record.h"

/* Dollars for a million tokens. */
typedef struct {
    gboolean known;
    double in, out;
} Price;

/* text is IN/OUT, or NULL for no price. */
gboolean price_read(Price *price, const char *text, GError **error);
/* Adds an OpenAI-style usage to a reply's promptInfos, under Ollama's names where it has them. */
void counters_add_usage(json_t *counters, const json_t *usage);
/* In dollars: the server's own figure, or else by the price. NULL if neither is known. */
json_t *counters_cost(const json_t *counters, const Price *price);
