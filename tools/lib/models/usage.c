#include "usage.h"

#include "base/pattern.h"

#define DOLLARS "\\$?(\\d{1,9}+(?:\\.\\d++)?|\\.\\d++)"

gboolean price_read(Price *price, const char *text, GError **error)
{
    static Pattern form = { .source = "^" DOLLARS " *+/ *+" DOLLARS "\\z" };
    Match match;
    *price = (Price){ 0 };
    if (!text) return TRUE;
    if (!pattern_find(&form, text, strlen(text), 0, &match))
        return refuse_usage(
            error, "PRICE=%s: expected IN/OUT, in dollars for a million tokens, such as 2.5/10",
            text);
    *price = (Price){ TRUE, g_ascii_strtod(text + match.start[1], NULL),
                      g_ascii_strtod(text + match.start[2], NULL) };
    return TRUE;
}

static void add_count(json_t *counters, const char *name, const json_t *from, const char *key)
{
    json_t *count = json_object_get(from, key);
    if (json_is_number(count) && json_number_value(count) >= 0)
        json_object_set(counters, name, count);
}

void counters_add_usage(json_t *counters, const json_t *usage)
{
    add_count(counters, "prompt_eval_count", usage, "input_tokens");
    add_count(counters, "prompt_eval_count", usage, "prompt_tokens");
    add_count(counters, "eval_count", usage, "output_tokens");
    add_count(counters, "eval_count", usage, "completion_tokens");
    add_count(counters, "reasoning_tokens", json_object_get(usage, "completion_tokens_details"),
              "reasoning_tokens");
    add_count(counters, "cached_tokens", usage, "prompt_cache_hit_tokens");
    add_count(counters, "cached_tokens", json_object_get(usage, "prompt_tokens_details"),
              "cached_tokens");
    add_count(counters, "cost", usage, "cost");
    /* Some servers bill thinking, yet count it only in the total. */
    json_int_t prompt = get_integer(counters, "prompt_eval_count"),
               reply = get_integer(counters, "eval_count");
    json_int_t written = CLAMP(get_integer(usage, "total_tokens"), 0, G_MAXINT) - prompt;
    if (!prompt || written <= reply) return;
    json_object_set_new(counters, "reasoning_tokens", json_integer(written - reply));
    json_object_set_new(counters, "eval_count", json_integer(written));
}

json_t *counters_cost(const json_t *counters, const Price *price)
{
    const json_t *own = json_object_get(counters, "cost");
    const json_t *in = json_object_get(counters, "prompt_eval_count"),
                 *out = json_object_get(counters, "eval_count");
    if (json_is_number(own)) return json_real(json_number_value(own));
    if (!price->known || (!json_is_number(in) && !json_is_number(out))) return NULL;
    return json_real((json_number_value(in) * price->in + json_number_value(out) * price->out) /
                     1e6);
}
