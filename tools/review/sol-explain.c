/* sol-explain: adds a model's explanation to each finding, and can change nothing else. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "lib/review.h"
#include "models/ask.h"

#define HARMLESS "Looks harmless:"
#define QUESTION                                                                                   \
    "\nExplain this finding to the contract's author, in three short paragraphs that start with "  \
    "these words:\n"                                                                               \
    "What it is: the flaw in this code.\nAttack: how it would be attacked, step by step.\nFix: "   \
    "how to fix it.\nIf you are sure that it can do no harm here, instead start with \"" HARMLESS  \
    "\" and say why.\n"

static gboolean explain(const Asker *asker, const Finding *finding)
{
    g_autofree char *prompt = g_strconcat(finding->briefing, QUESTION, NULL);
    json_auto_t *reply = ask_model(asker, prompt, 0, OR_EXIT);
    g_autofree char *answer = reply ? answer_in(reply) : NULL;
    if (!answer || !*answer) return FALSE;
    g_autofree char *text = text_printable_lines(answer);
    json_object_set_new(
        finding->record, "explanation",
        json_pack("{ss ss sb sb}", "model", get_string(json_object_get(reply, "request"), "model"),
                  "text", text, "complete", has_string(reply, "finishReason", "stop"), "harmless",
                  g_str_has_prefix(text + strspn(text, "*#_\" "), HARMLESS)));
    return TRUE;
}

int main(int argc, char **argv)
{
    static Asker asker;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[SCAN.json]",
                                  "Have a model explain each finding.",
                                  1,
                                  NULL,
                                  { ASK_OPTIONS(&asker) } });

    g_autoptr(Review) review = review_read(cli.input, OR_EXIT);

    size_t unexplained = 0;
    FOR_EACH (const Finding, finding, review->findings) {
        if (!finding->briefing) fail("%s: was scanned with --no-briefings", input_name(cli.input));
        if (!unexplained)
            warning("[%u/%u] %s in %s", finding_index + 1, review->findings->len, finding->check,
                    finding->file);
        unexplained += !explain(&asker, finding);
    }
    if (unexplained)
        warning("warning: %zu findings are shown without the model's explanation", unexplained);

    record_write(cli.output, review->record, OR_EXIT);
    return 0;
}
