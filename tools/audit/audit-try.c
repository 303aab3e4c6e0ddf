/* audit-try: runs one patch in Solidity against one flaw. */
#include "base/cli.h"
#include "base/files.h"
#include "base/text.h"
#include "lib/choice.h"
#include "lib/proof.h"

static int flaw_named(const AuditTask *task, const char *id)
{
    for (int i = 0; i < task->flaw_count; i++)
        if (g_str_equal(task->flaws[i].id, id)) return i;
    fail("%s: has no flaw named %s", task->folder, id);
}

int main(int argc, char **argv)
{
    static AuditChoice choice = { .seed = NO_SEED };
    g_autofree char *id = NULL;
    const GOptionEntry options[] = {
        { "flaw", 0, 0, G_OPTION_ARG_FILENAME, &id, "The name of the flaw's folder", "NAME" },
        { 0 },
    };
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "--task ID --flaw NAME [PATCH]",
                                  "Run a patch against a flaw's exploit.",
                                  1,
                                  options,
                                  { DATASET_OPTIONS(&choice), EPISODE_OPTIONS(&choice) } });
    if (!id) fail_usage("--flaw NAME is required; see --help");

    Pick pick;
    choice_pick(&choice, &pick, OR_EXIT);
    if (!pick.listed) fail_usage("it is for the report mode; audit-grade grades the others");
    g_autoptr(Variant) variant = variant_new(pick.listed, pick.seed, OR_EXIT);
    g_autoptr(GString) bytes = read_bytes_up_to(cli.input, MEGABYTE, OR_EXIT);
    g_autofree char *patch = text_from_untrusted(bytes->str, bytes->len);

    g_autoptr(GError) rejection = NULL;
    gboolean mended =
        proof_patch(variant, flaw_named(variant->task, id), patch, &rejection, OR_EXIT);

    g_autofree char *reason = rejection ? text_printable_lines(rejection->message) : NULL;
    json_auto_t *verdict =
        json_pack("{si sb ss*}", "format", RECORD_FORMAT, "mended", mended, "reason", reason);
    record_write(cli.output, verdict, OR_EXIT);
    return 0;
}
