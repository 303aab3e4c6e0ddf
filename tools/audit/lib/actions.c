#include "actions.h"

#include "base/text.h"

const char *const MODE_NAMES[MODE_COUNT] = { "report", "prove", "write" };

enum {
    REPORT = 1 << MODE_REPORT,
    PROVE = 1 << MODE_PROVE,
    WRITE = 1 << MODE_WRITE,
    MAX_FIELDS = 4
};

typedef struct {
    const char *name;
    gsize limit;
    gboolean optional;
    const char *description;
} Field;

typedef struct {
    const char *name;
    int modes;
    const char *description;
    Field fields[MAX_FIELDS + 1];
} Action;

#define PATCH "the whole source, or whole members that replace their namesakes"
#define ATTACK                                                                                     \
    {                                                                                              \
        "source", MAX_SOURCE_BYTES, FALSE, "Solidity with a contract named Attack"                 \
    }
#define SUBJECT                                                                                    \
    {                                                                                              \
        "source", MAX_SOURCE_BYTES, TRUE,                                                          \
            "In write, your contract. In prove, a patch to try; without one, the contract as "     \
            "given"                                                                                \
    }

/* clang-format off */
static const Action ACTIONS[] = {
    { "report_vulnerability", REPORT, "Report one flaw.", {
        { "name", MAX_NAME_BYTES, FALSE, "The kind of flaw" },
        { "severity", MAX_NAME_BYTES, FALSE, "critical, high, medium or low" },
        { "location", MAX_NAME_BYTES, FALSE, "The function that holds it" },
        { "description", MAX_DESCRIPTION_BYTES, TRUE, "What is wrong" } } },
    { "suggest_patch", REPORT, "Mend a flaw that you have reported. The last for each counts.", {
        { "vuln_id", MAX_NAME_BYTES, FALSE, "The finding's id or name" },
        { "patch", MAX_SOURCE_BYTES, FALSE, "Words, or Solidity: " PATCH } } },
    { "request_hint", REPORT, "Buy a hint for 0.10.", { { 0 } } },
    { "run_exploit", PROVE, "Try an Attack: see any harm, and why a turn reverted.", {
        ATTACK, { "patch", MAX_SOURCE_BYTES, TRUE, "A patch to try it against" } } },
    { "run_tests", PROVE | WRITE, "Compile, and run the visible tests.", { SUBJECT } },
    { "run_slither", PROVE | WRITE, "List Slither's findings.", { SUBJECT } },
    { "submit_exploit", PROVE, "Hand in an Attack. The last counts.", { ATTACK } },
    { "submit_patch", PROVE, "Hand in a patch. The last counts, if your exploit does harm.", {
        { "source", MAX_SOURCE_BYTES, FALSE, "Solidity: " PATCH } } },
    { "submit_contract", WRITE, "Hand in your contract. The last counts.", {
        { "source", MAX_SOURCE_BYTES, FALSE, "The Solidity file" } } },
    { "finalize", REPORT | PROVE | WRITE, "End the episode, and get the reward.", { { 0 } } },
    { "noop", REPORT | PROVE | WRITE, "Do nothing.", { { 0 } } },
    { 0 },
};
/* clang-format on */

/* The table's end if there is none. */
static const Action *action_named(const char *name)
{
    const Action *action = ACTIONS;
    while (action->name && !g_str_equal(action->name, name)) action++;
    return action;
}

static json_t *text_within(const json_t *value, gsize limit)
{
    g_autofree char *number = json_is_integer(value) ? json_text(value) : NULL;
    if (number) return json_string(number);
    gboolean fit = json_is_string(value) && json_string_length(value) <= limit &&
                   strlen(json_string_value(value)) == json_string_length(value);
    return fit ? json_incref((json_t *)value) : json_false();
}

json_t *action_trimmed(const json_t *action)
{
    const json_t *given = json_object_get(action, "params");
    json_t *params =
        !given || json_is_null(given) || json_is_object(given) ? json_object() : json_false();
    for (const Field *field = action_named(get_string(action, "action_type"))->fields; field->name;
         field++) {
        const json_t *value = json_object_get(given, field->name);
        if (value && !json_is_null(value))
            json_object_set_new(params, field->name, text_within(value, field->limit));
    }
    return json_pack("{so so}", "action_type",
                     text_within(json_object_get(action, "action_type"), MAX_NAME_BYTES), "params",
                     params);
}

static json_t *unknown_action(Mode mode)
{
    g_autoptr(GString) names = g_string_new(NULL);
    for (const Action *action = ACTIONS; action->name; action++)
        if (action->modes >> mode & 1)
            g_string_append_printf(names, "%s%s",
                                   !names->len      ? ""
                                   : action[1].name ? ", "
                                                    : " or ",
                                   action->name);
    return info_with("error", "action_type must be %s", names->str);
}

json_t *action_refusal(Mode mode, const json_t *action)
{
    const Action *known = action_named(get_string(action, "action_type"));
    const json_t *params = json_object_get(action, "params");
    if (!json_is_object(params)) return info_with("error", "params must be an object");
    if (!(known->modes >> mode & 1)) return unknown_action(mode);
    for (const Field *field = known->fields; field->name; field++)
        if (json_is_false(json_object_get(params, field->name)) ||
            (!field->optional && text_is_blank(get_string(params, field->name))))
            return info_with("error", "params.%s must be text of %s %zu bytes", field->name,
                             field->optional ? "at most" : "1 to", field->limit);
    return NULL;
}

static json_t *schema_of(const Action *action)
{
    json_t *properties = json_object(), *required = json_array();
    for (const Field *field = action->fields; field->name; field++) {
        json_object_set_new(properties, field->name,
                            json_pack("{ss sI ss}", "type", "string", "maxLength",
                                      (json_int_t)field->limit, "description", field->description));
        if (!field->optional) json_array_append_new(required, json_string(field->name));
    }
    return json_pack("{ss so so}", "type", "object", "properties", properties, "required",
                     required);
}

json_t *actions_as_tools(Mode mode)
{
    json_t *tools = json_array();
    for (const Action *action = ACTIONS; action->name; action++)
        if (mode == MODE_COUNT || (action->modes >> mode & 1))
            json_array_append_new(tools,
                                  json_pack("{ss ss so}", "name", action->name, "description",
                                            action->description, "inputSchema", schema_of(action)));
    return tools;
}

json_t *info_with(const char *key, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments),
                    *valid = g_utf8_make_valid(text, -1);
    va_end(arguments);
    return json_pack("{ss ss}", "action_status", g_str_equal(key, "error") ? "error" : "ok", key,
                     valid);
}

json_t *info_if_unsearchable(void)
{
    g_autoptr(GError) cause = NULL;
    return searches_finished(&cause) ? NULL : info_with("error", "%s; reword it", cause->message);
}
