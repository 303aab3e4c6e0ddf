/* What the server says of itself. */
#include "base/home.h"
#include "routes.h"

static void describe_actions(json_t *schema)
{
    json_t *properties = json_object_get(schema, "properties");
    json_t *names = child_of(json_object_get(properties, "action_type"), "enum", json_array);
    json_t *fields = child_of(json_object_get(properties, "params"), "properties", json_object);
    json_auto_t *tools = actions_as_tools(MODE_COUNT);
    FOR_EACH_ITEM (tool, tools) {
        json_t *name = json_object_get(tool, "name"),
               *params = json_object_get(tool, "inputSchema");
        gboolean needs_params = json_array_size(json_object_get(params, "required")) > 0;
        json_array_append(names, name);
        FOR_EACH_MEMBER (field, form, json_object_get(params, "properties"))
            if (!json_object_get(fields, field))
                json_object_set_new(fields, field, json_pack("{ss}", "type", "string"));
        json_array_append_new(child_of(schema, "oneOf", json_array),
                              json_pack("{sO sO s{s{sO} sO} s[ss*]}", "title", name, "description",
                                        json_object_get(tool, "description"), "properties",
                                        "action_type", "const", name, "params", params, "required",
                                        "action_type", needs_params ? "params" : NULL));
    }
}

json_t *documents_read(void)
{
    g_autofree char *path = home_path("tools/audit/documents.json");
    json_t *documents = record_read(path, "the server's documents", "/schema", OR_EXIT);
    json_object_del(documents, "format");
    describe_actions(json_object_get(json_object_get(documents, "/schema"), "action"));
    return documents;
}

json_t *tasks_document(const GArray *picks)
{
    json_t *tasks = json_array();
    for (guint i = 0; i < picks->len; i++) {
        const Pick *pick = &g_array_index(picks, Pick, i);
        json_array_append_new(tasks, json_pack("{ss ss ss ss ss* ss*}", "id", pick->id, "task_id",
                                               pick->id, "contract_name",
                                               pick->listed ? pick->listed->contract : pick->id,
                                               "difficulty", pick->level, "description",
                                               pick->listed ? pick->listed->description : NULL,
                                               "split", pick->coded ? pick->coded->split : NULL));
    }
    return json_pack("{so}", "tasks", tasks);
}
