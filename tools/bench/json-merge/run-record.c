#include "run-record.h"

#include "../lib/stage.h"
#include "base/files.h"
#include "base/slice.h"
#include "collection.h"
#include "models/request.h"

static void add_distinct(json_t *model, const char *key, const char *value)
{
    json_t *values = child_of(model, key, json_array);
    if (*value && !array_has_string(values, value))
        json_array_append_new(values, json_string(value));
}

static void add_date(json_t *dates, const char *date)
{
    if (!*date) return;
    if (!*get_string(dates, "firstReply") || strcmp(date, get_string(dates, "firstReply")) < 0)
        json_object_set_new(dates, "firstReply", json_string(date));
    if (strcmp(date, get_string(dates, "lastReply")) > 0)
        json_object_set_new(dates, "lastReply", json_string(date));
}

/* A verdict holds no date, so that equal replies give equal verdicts. */
static void add_reply(json_t *run, json_t *model, const char *verdict_path, json_int_t round)
{
    int stem = (int)(strlen(verdict_path) - strlen(STAGES[STAGE_VERDICT].suffix));
    g_autofree char *infix = round ? g_strdup_printf(".r%lld", round) : g_strdup(""), *text = NULL;
    g_autofree char *path =
        g_strdup_printf("%.*s%s%s", stem, verdict_path, infix, STAGES[STAGE_GENERATION].suffix);
    if (!g_file_get_contents(path, &text, NULL, NULL)) return;
    json_auto_t *reply = slice_parse_without(
        slice_of(text), (const char *[]){ "messages", "response", "thinking", NULL });
    const json_t *counters = json_object_get(reply, "promptInfos");
    add_distinct(model, "servedModels", get_string(counters, "model"));
    add_distinct(model, "systemFingerprints", get_string(counters, "system_fingerprint"));
    add_distinct(model, "providers", get_string(counters, "provider"));
    add_date(json_object_get(run, "dates"), get_string(reply, "receivedAt"));
    if (!json_object_get(model, "sent")) copy_member(model, reply, "sent");
    FOR_EACH_MEMBER (field, fate, json_object_get(reply, "adapted"))
        json_object_set(child_of(model, "adapted", json_object), field, fate);
}

/* Of a model, or of the run, whose replies were all made elsewhere. */
static void disclaim_defaults(json_t *settings, gboolean imported)
{
    FOR_EACH_ITEM (key, json_object_get(settings, "defaults"))
        if (imported && json_object_get(settings, json_string_value(key)))
            json_object_set(settings, json_string_value(key), json_null());
    json_object_del(settings, "defaults");
}

static void disclaim_unsent(json_t *run, const json_t *counts)
{
    const char *const keys[][2] = { { "temperature", "temperature" },
                                    { "seed", "seed" },
                                    { "max_completion_tokens", "maxTokens" } };
    gboolean all_imported = TRUE;
    FOR_EACH_MEMBER (name, model, json_object_get(run, "models")) {
        gboolean imported = get_integer(model, "imported") > 0 &&
                            get_integer(model, "imported") == get_integer(counts, name);
        disclaim_defaults(model, imported);
        all_imported &= imported;
        for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
            if (json_is_null(json_object_get(json_object_get(model, "adapted"), keys[i][0])))
                json_object_set(model, keys[i][1], json_null());
    }
    disclaim_defaults(json_object_get(run, "settings"), all_imported);
}

void run_record_write(char *const *verdict_paths, const char *description_path, const char *output)
{
    json_auto_t *run = record_read(description_path, "a run's settings", "models", OR_EXIT);
    json_auto_t *counts = json_object();
    g_autofree char *now = date_now();
    json_object_set_new(run, "dates",
                        json_pack("{sn sn ss}", "firstReply", "lastReply", "graded", now));
    for (char *const *path = verdict_paths; *path; path++) {
        json_auto_t *head = collection_read_head(*path);
        const json_t *final = json_object_get(head, "final");
        json_t *model =
            child_of(json_object_get(run, "models"), get_string(head, "model"), json_object);
        add_integer(counts, get_string(head, "model"), 1);
        add_distinct(model, "digests", get_string(head, "digest"));
        add_distinct(model, "digests", get_string(final, "digest"));
        if (get_boolean(head, "imported")) add_integer(model, "imported", 1);
        add_distinct(model, "serverVersions", get_string(head, "serverVersion"));
        for (json_int_t round = 0; round <= get_integer(final, "round"); round++)
            add_reply(run, model, *path, round);
    }
    disclaim_unsent(run, counts);
    record_write_readable(output, run, OR_EXIT);
}
