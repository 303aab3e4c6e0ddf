/* audit-grade: episodes, or the actions of one, in; each with its reward out. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "lib/views.h"

#include <errno.h>

#define NO_PROSE_CREDIT_GIVEN (-1)

/* Where a line ends in } and the next starts with {, one value has ended. A log of any length is
 * read up to such a place. */
static GString *read_block(FILE *stream, const char *path)
{
    GString *block = g_string_new(NULL);
    for (int next; (next = getc(stream)) != EOF; g_string_append_c(block, (char)next)) {
        if (next == '{' && block->len >= MEGABYTE &&
            memcmp(block->str + block->len - 2, "}\n", 2) == 0) {
            ungetc(next, stream);
            break;
        }
        if (block->len > MAX_TEXT_BYTES)
            fail("%s: an episode is over the limit of 64 MB", input_name(path));
    }
    if (ferror(stream)) fail("%s: %s", input_name(path), g_strerror(errno));
    return block;
}

/* JSON values one after another; those in a list count one by one. lines counts those read. */
static json_t *read_values(FILE *stream, const char *path, int *lines)
{
    g_autoptr(GString) block = read_block(stream, path);
    g_autoptr(GError) cause = NULL;
    g_autofree char *given = text_decode(block, NULL, &cause);
    if (!given) fail("%s: %s", input_name(path), cause->message);
    g_autofree char *text = json_mend(given, strlen(given));
    json_t *values = json_array();
    json_error_t error;
    for (gsize at = 0, length = strlen(text); (at += strspn(text + at, " \t\n")) < length;
         at += (gsize)error.position) {
        json_auto_t *value =
            json_loadb(text + at, length - at, JSON_DISABLE_EOF_CHECK | JSON_ALLOW_NUL, &error);
        if (!value)
            fail("%s: line %d: %s", input_name(path),
                 *lines + text_line_at(text, at) + error.line - 1, error.text);
        if (json_is_array(value))
            json_array_extend(values, value);
        else
            json_array_append(values, value);
    }
    *lines += text_line_at(text, strlen(text)) - 1;
    return values;
}

/* Bare actions, to the end of the input, are one episode. */
static json_t *read_episodes(FILE *stream, const char *path, int *lines)
{
    json_t *values = read_values(stream, path, lines);
    if (json_object_get(json_array_get(values, 0), "actions")) return values;
    while (!feof(stream)) {
        json_auto_t *more = read_values(stream, path, lines);
        if (json_array_size(values) < MAX_STEPS) json_array_extend(values, more);
    }
    return json_pack("[{so}]", "actions", values);
}

static char *text_or(const json_t *given, const char *key, char *otherwise)
{
    return json_object_get(given, key) ? (char *)get_string(given, key) : otherwise;
}

/* The options stand in for what an episode leaves out. */
static Pick pick_of(const AuditChoice *options, const json_t *given, const char *name)
{
    const json_t *seed = json_object_get(given, "seed");
    if (json_object_get(given, "format"))
        record_check(given, name, "an episode", "actions", OR_EXIT);
    if (!json_is_array(json_object_get(given, "actions")) ||
        (seed && !json_is_null(seed) && (!json_is_integer(seed) || json_integer_value(seed) < 0)))
        fail("%s: an episode needs a list of actions, and a seed that is null or a whole number",
             name);
    AuditChoice choice = { options->dataset,
                           text_or(given, "mode", options->mode),
                           text_or(given, "split", options->split),
                           text_or(given, "task_id", options->task),
                           text_or(given, "flaw", NULL),
                           !seed                ? options->seed
                           : json_is_null(seed) ? NO_SEED
                                                : json_integer_value(seed) };
    gboolean is_report = !choice.mode || g_str_equal(choice.mode, "report");
    if (!choice.task && is_report) fail_usage("--task ID is required for bare actions; see --help");
    Pick pick;
    g_autoptr(GError) cause = NULL;
    if (!choice_pick(&choice, &pick, &cause)) fail("%s: %s", name, cause->message);
    if (pick.seed != choice.seed &&
        (pick.mode != MODE_WRITE || g_strcmp0(pick.id, choice.task) != 0))
        fail("%s: the episode has no seed; give its own with --seed", name);
    pick.seed = choice.seed;
    return pick;
}

/* --prose-credit overrides the episode's. */
static json_t *replay(const AuditChoice *choice, double chosen_credit, const json_t *given,
                      const char *name)
{
    Pick pick = pick_of(choice, given, name);
    const json_t *credit = json_object_get(given, "prose_credit");
    double prose_credit = chosen_credit != NO_PROSE_CREDIT_GIVEN ? chosen_credit
                          : json_is_number(credit) ? CLAMP(json_number_value(credit), 0, 1)
                                                   : USUAL_PROSE_CREDIT;
    g_autoptr(Episode) episode = episode_new(&pick, prose_credit, OR_EXIT);

    g_autoptr(GError) error = NULL;
    json_t *steps = json_array();
    FOR_EACH_ITEM (action, json_object_get(given, "actions"))
        if (!error && !episode_is_done(episode))
            json_array_append_new(steps, episode_step(episode, action, &error));
    if (error || !episode_settle(episode, &error)) fail("%s: %s", name, error->message);
    json_t *record = episode_record(episode);
    json_object_set_new(record, "steps", steps);
    copy_member(record, given, "model");
    return record;
}

int main(int argc, char **argv)
{
    static AuditChoice choice = { .seed = NO_SEED };
    double prose_credit = NO_PROSE_CREDIT_GIVEN;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[FILE]",
                                  "Work out the reward of an audit.",
                                  1,
                                  REWARD_OPTIONS(&prose_credit),
                                  { DATASET_OPTIONS(&choice), EPISODE_OPTIONS(&choice) } });
    if (prose_credit != NO_PROSE_CREDIT_GIVEN) prose_credit_check(prose_credit, OR_EXIT);
    choice_check(&choice, &(Mode){ 0 }, OR_EXIT);

    FILE *stream = input_open(cli.input, OR_EXIT);

    Output output = output_open(cli.output, OR_EXIT);
    int lines = 0;
    do {
        json_auto_t *episodes = read_episodes(stream, cli.input, &lines);
        FOR_EACH_ITEM (episode, episodes) {
            json_auto_t *record = replay(&choice, prose_credit, episode, input_name(cli.input));
            g_autofree char *line = json_text(record);
            fprintf(output.stream, "%s\n", line);
        }
    } while (!feof(stream));
    output_close(&output, OR_EXIT);
    return 0;
}
