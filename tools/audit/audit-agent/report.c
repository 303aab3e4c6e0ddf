/* The report mode: it asks for findings, then for a patch to each. */
#include "base/text.h"
#include "play.h"

enum { MAX_FINDINGS = 8, MAX_OPENINGS = 200 };

#define FINDINGS_REQUEST                                                                           \
    "\nList the real flaws as a JSON array, and nothing else. Each is an object with the keys "    \
    "\"name\" (the kind of flaw), "                                                                \
    "\"severity\", \"location\" (the function's name) and \"description\".\n"

static const char *first_string(const json_t *object, const char *const *keys)
{
    for (; *keys; keys++)
        if (*get_string(object, *keys)) return get_string(object, *keys);
    return "";
}

/* NULL unless it says what and where. */
static json_t *finding_from(const json_t *object)
{
    const char *name =
        first_string(object, (const char *[]){ "name", "title", "type", "vulnerability", NULL });
    const char *place = first_string(object, (const char *[]){ "location", "function", NULL });
    const json_t *line = json_object_get(object, "location");
    g_autofree char *location = json_is_integer(line) ? json_text(line) : g_strdup(place);
    g_autofree char *severity = g_strstrip(g_ascii_strdown(get_string(object, "severity"), -1));
    if (!*name || !*location) return NULL;
    return json_pack("{ss ss ss ss}", "name", name, "severity",
                     is_severity(severity) ? severity : "medium", "location", location,
                     "description", get_string(object, "description"));
}

/* Every whole object in the text, whatever is broken around it, once each. */
static json_t *findings_in(const char *text)
{
    json_auto_t *distinct = json_object();
    int openings = 0;
    for (const char *at = text; (at = strchr(at, '{')) && ++openings < MAX_OPENINGS; at++) {
        json_auto_t *object = json_loads(at, JSON_DISABLE_EOF_CHECK, NULL);
        json_t *finding = json_object_size(distinct) < MAX_FINDINGS ? finding_from(object) : NULL;
        g_autofree char *key =
            g_strconcat(get_string(finding, "name"), " ", get_string(finding, "location"), NULL);
        if (finding) json_object_set_new(distinct, key, finding);
    }
    json_t *findings = json_array();
    FOR_EACH_MEMBER (key, finding, distinct) json_array_append(findings, finding);
    return findings;
}

static json_t *ask_for_findings(const Asker *asker, const char *brief)
{
    g_autofree char *prompt = g_strconcat(brief, FINDINGS_REQUEST, NULL),
                    *answer = ask(asker, prompt, 0);
    json_auto_t *findings = findings_in(answer);
    if (json_array_size(findings) || strstr(answer, "[]")) return json_incref(findings);
    g_autofree char *again =
        g_strconcat(prompt, "\nYour last reply held no such array. Reply with JSON only.\n", NULL);
    g_autofree char *second = ask(asker, again, 1);
    return findings_in(second);
}

void play_report(const Asker *asker, Environment *environment)
{
    g_autofree char *code =
        text_fenced("solidity", get_string(environment->observation, "source_code"));
    g_autofree char *brief =
        g_strconcat(get_string(environment->observation, "task_description"), "\n\n", code, NULL);
    json_auto_t *findings = ask_for_findings(asker, brief);
    FOR_EACH_ITEM (finding, findings) {
        json_auto_t *info =
            environment_step(environment, "report_vulnerability", json_incref(finding));
        if (!*get_string(info, "vuln_id")) continue;
        g_autofree char *prompt =
            g_strdup_printf("%s\nFix this flaw: %s in %s. %s\nReply with one Solidity code block "
                            "that holds each function "
                            "that you change, whole, and any member that you add.\n",
                            brief, get_string(finding, "name"), get_string(finding, "location"),
                            get_string(finding, "description"));
        g_autofree char *patch = ask(asker, prompt, 0);
        if (*patch)
            json_decref(environment_step(
                environment, "suggest_patch",
                json_pack("{ss ss}", "vuln_id", get_string(info, "vuln_id"), "patch", patch)));
    }
}
