#include "typos.h"

#include "base/files.h"
#include "base/pattern.h"
#include "base/text.h"

enum { SHORTEST_GUESSED = 4 };

/* One letter more, fewer or other, or two swapped. */
static gboolean is_a_slip_away(const char *a, const char *b)
{
    while (*a && *a == *b) a++, b++;
    if (!*a || !*b) return strlen(a) + strlen(b) <= 1;
    return g_str_equal(a + 1, b) || g_str_equal(a, b + 1) || g_str_equal(a + 1, b + 1) ||
           (a[0] == b[1] && a[1] == b[0] && g_str_equal(a + 2, b + 2));
}

/* Most variables are our options, in capitals. */
static json_t *variables_of(Orders *orders)
{
    json_t *names = json_pack("[sssssss]", "SEED", "RESULTS", "SHARD", "SHARDS", "OLLAMA_HOST",
                              "OPENAI_BASE_URL", "OPENAI_API_KEY");
    for (const GOptionEntry *const *list = orders_options(orders); *list; list++)
        for (const GOptionEntry *option = *list; option->long_name; option++) {
            g_autofree char *name = g_strdelimit(g_ascii_strup(option->long_name, -1), "-", '_');
            if (!g_strv_contains((const char *[]){ "JOB", "SET", "IMPORT", NULL }, name))
                json_array_append_new(names, json_string(name));
        }
    return names;
}

static Pattern assigned = { .source = "(?m)(?:^|(?<=[^\\\\] ))([\\w.@+-]++)[ \\t]*+[:?]?=" };

static void warn_of_slips(const char *text, const json_t *variables)
{
    gsize length = strlen(text);
    for (Match match = { 0 }; pattern_next(&assigned, text, length, &match);) {
        g_autofree char *name = match_text(&match, text, 1), *capitals = g_ascii_strup(name, -1);
        if (strlen(name) < SHORTEST_GUESSED || array_has_string(variables, name)) continue;
        FOR_EACH_ITEM (variable, variables) {
            if (!is_a_slip_away(capitals, json_string_value(variable))) continue;
            warning("%s has no effect; did you mean %s?", name, json_string_value(variable));
            break;
        }
    }
}

void typos_check(Orders *orders, const char *config)
{
    static Pattern rule = {
        .source = "(?m)^[ \\t]*+(?:(?:export|override)\\s++)*+([\\w.@+/-]++:[\\w.:@+/-]+\\.\\w++)[ "
                  "\\t]*+[:?+]?="
    };
    static Pattern value = { .source = "(?m)#.*+|(?<==).*+" };
    json_auto_t *variables = variables_of(orders);
    warn_of_slips(make_variables(), variables);
    if (!file_exists(config)) return;
    g_autoptr(GString) bytes = read_bytes(config, OR_EXIT);
    if (strchr(bytes->str, '\r') && !memchr(bytes->str, '\n', bytes->len))
        fail_usage("%s: its lines end in CR alone, so make reads them as one; save it with LF",
                   config);
    g_autofree char *text = text_from_untrusted(bytes->str, bytes->len);
    Match match;
    if (pattern_find(&rule, text, strlen(text), 0, &match)) {
        g_autofree char *name = match_text(&match, text, 1),
                        *mended = g_strdelimit(g_strdup(name), ":", '@');
        fail_usage("%s: line %d: make takes %s for a rule, because of its colon; write %s", config,
                   text_line_at(text, match.start[1]), name, mended);
    }
    g_autofree char *names = pattern_replace(&value, text, "");
    warn_of_slips(names, variables);
}

void typos_warn_of_overrides(void)
{
    const char *text = make_variables();
    for (Match match = { 0 }; pattern_next(&assigned, text, strlen(text), &match);) {
        g_autofree char *name = match_text(&match, text, 1);
        if (!g_strv_contains((const char *[]){ "BUDGET", "OLLAMA_HOST", "OPENAI_BASE_URL", NULL },
                             name) &&
            !g_str_has_suffix(name, "KEY"))
            warning("%s has no effect here, as the plan holds the run's settings; use `make all`",
                    name);
    }
}
