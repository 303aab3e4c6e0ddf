#include "plan.h"

#include "base/cli.h"
#include "base/text.h"
#include "models/request.h"
#include "words.h"

#define FORMATTED(text, format)                                                                    \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    g_autofree char *(text) = g_strdup_vprintf(format, arguments);                                 \
    va_end(arguments)

char *plan_path(const Plan *plan, const char *format, ...)
{
    FORMATTED(name, format);
    return g_strconcat(plan->orders->results, *name && *name != '/' ? "/" : "", name, NULL);
}

void plan_define(Plan *plan, const char *name, const char *text, json_t *fact)
{
    json_object_set_new(plan->variables, name, json_string_nocheck(text));
    if (fact) json_object_set_new(plan->facts, name, fact);
}

void plan_define_options(Plan *plan, const char *name, const GOptionEntry *options, json_t *fact)
{
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    cli_pass_options(words, options);
    g_autofree char *text = words_for_make(words, " ");
    plan_define(plan, name, text, fact);
}

Plan *plan_new(const Orders *orders, const char *job, const char *place)
{
    static Plan plan;
    plan = (Plan){ orders,
                   job,
                   place,
                   .drafting = TRUE,
                   .variables = json_object(),
                   .facts = json_object(),
                   .lists = g_ptr_array_new(),
                   .groups = g_ptr_array_new() };
    plan.own = orders->shards ? plan_path(&plan, ".run/shards/%u", orders->shard)
                              : plan_path(&plan, ".run/%s", job);
    plan.notes =
        orders->shards ? g_build_filename(plan.own, "notes", NULL) : plan_path(&plan, ".run/notes");
    Patience patience = orders->patience;
    plan_define_options(&plan, "patience", PATIENCE_OPTIONS(&patience), NULL);
    plan_define(&plan, "server", "$(patience) --notes=$(notes)", NULL);
    plan_define(&plan, "store", "$(results)/.replies", NULL);
    plan_define(&plan, "task",
                *place ? "$(word 3,$(subst /, ,$(@:$(results)/%=%)))"
                       : "$(word 2,$(subst /, ,$(@:$(results)/%=%)))",
                NULL);
    return &plan;
}

int rule_named(const List *list, const char *suffix)
{
    for (guint i = 0; i < list->rules->len; i++)
        if (g_str_equal(rule_at(list, i)->suffix, suffix)) return (int)i;
    return -1;
}

static char *suffix_in_round(int round, const char *suffix)
{
    return round ? g_strdup_printf(".r%d%s", round, suffix) : g_strdup(suffix);
}

/* A file that no rule makes, such as a reference, is the planner's to write. */
static void add_input(Rule *rule, const List *list, int round, const char *suffix)
{
    g_autofree char *name = suffix_in_round(round, suffix);
    int number = rule_named(list, name);
    if (number >= 0) g_array_append_val(rule->inputs, number);
}

static void add_rule(List *list, const Stage *stage, int round)
{
    Rule rule = { stage, suffix_in_round(round, stage->suffix),
                  g_array_new(FALSE, FALSE, sizeof(int)) };
    g_auto(GStrv) inputs = text_words(stage->inputs);
    for (char **input = inputs; *input; input++)
        add_input(&rule, list, round - (**input == '<'), *input + (**input == '<'));
    for (const Stage *held = STAGES; *stage->inputs == '*' && held < STAGES + STAGE_COUNT; held++)
        if (held->key) add_input(&rule, list, round, held->suffix);
    for (int later = 1; stage == &STAGES[STAGE_VERDICT] && later <= list->rounds; later++)
        add_input(&rule, list, later, STAGES[STAGE_ROUND_VERDICT].suffix);
    g_array_append_val(list->rules, rule);
}

/* A sample's verdict comes last, as it holds those of its rounds. */
const List *plan_list(Plan *plan, const char *name, Purpose purpose, int rounds)
{
    FOR_EACH (List, known, plan->lists)
        if (g_str_equal(known->name, name)) return known;
    List *list = g_new(List, 1);
    *list = (List){ g_strdup(name), purpose, rounds, g_array_new(FALSE, FALSE, sizeof(Rule)) };
    for (int round = 0; round <= rounds; round++)
        for (StageName i = 0; i < STAGE_COUNT; i++)
            if (i != STAGE_VERDICT && STAGES[i].purposes & (round ? FOR_ROUND : purpose))
                add_rule(list, &STAGES[i], round);
    if (purpose == FOR_SAMPLE) add_rule(list, &STAGES[STAGE_VERDICT], 0);
    g_ptr_array_add(plan->lists, list);
    return list;
}

void group_add_fact(Group *group, const char *name, json_t *value)
{
    json_object_set_new(group->facts, name, value);
}

Group *plan_group(Plan *plan, const List *list, const Model *model, const Task *task,
                  const char *format, ...)
{
    FORMATTED(prefix, format);
    Group *group = g_new(Group, 1);
    *group = (Group){ list,          model,
                      task,          g_strconcat(plan->place, prefix, NULL),
                      json_object(), g_ptr_array_new(),
                      NULL };
    g_ptr_array_add(plan->groups, group);
    if (task) {
        json_object_update(group->facts, task->sha256);
        for (const char *const *suite = (const char *[]){ "test", "hidden", "scene", NULL }; *suite;
             suite++)
            group_add_fact(group, *suite,
                           json_pack("[sss]", get_string(task->sha256, *suite),
                                     get_string(task->sha256, "helpers"),
                                     get_string(task->sha256, "context")));
        group_add_fact(group, "rules", task_description(task, FALSE));
    }
    if (model) {
        json_t *answer = json_object_get(group->facts, "reference");
        group_add_fact(group, "ask",
                       json_pack("[oO?]", request_identity(&model->sampling, "", 0),
                                 model_is_reference(model) ? answer : NULL));
        group_add_fact(group, "model", json_string(model->name));
        group_add_fact(group, "price", json_pack("s?", model->settings.price));
        group_add_fact(group, "rounds", json_integer(model->rounds));
    }
    return group;
}

Stem *group_add(Group *group, const char *name)
{
    Stem *stem = g_new(Stem, 1);
    *stem = (Stem){ .group = group, .name = g_strconcat(group->prefix, name, NULL) };
    g_ptr_array_add(group->stems, stem);
    return stem;
}

GPtrArray *plan_stems(const Plan *plan, Purpose purposes, const Model *model)
{
    GPtrArray *stems = g_ptr_array_new();
    FOR_EACH (Group, group, plan->groups)
        if (group->list->purpose & purposes && (!model || group->model == model))
            g_ptr_array_extend(stems, group->stems, NULL, NULL);
    return stems;
}
