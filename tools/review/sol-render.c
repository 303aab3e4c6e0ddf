/* sol-render: a review as text, JSON, Markdown, SARIF, GitHub annotations or a diff. */
#include "base/cli.h"
#include "base/files.h"
#include "base/home.h"
#include "base/process.h"
#include "base/slots.h"
#include "lib/review.h"

static char *render(const json_t *review, const char *format)
{
    g_autofree char *copy = scratch_path("review", OR_EXIT),
                    *programs = home_path("tools/review/jq");
    g_autofree char *shared = home_path("tools/lib/base");
    g_autofree char *program = g_strdup_printf("%s/review-%s.jq", programs, format);
    record_write(copy, review, OR_EXIT);
    g_autoptr(GError) error = NULL;
    g_autofree char *text = process_output(
        (const char *[]){ "jq", "-j", "-L", programs, "-L", shared, "-f", program, copy, NULL },
        &error);
    if (error) fail("%s", error->message);
    /* A GitHub runner obeys this anywhere in a line. A diff must stay exact. */
    GString *safe = g_string_new(text);
    gboolean is_json = g_str_equal(format, "json") || g_str_equal(format, "sarif");
    if (!g_str_equal(format, "diff"))
        g_string_replace(safe, "##[", is_json ? "##\\u005b" : "## [", 0);
    return g_string_free(safe, FALSE);
}

int main(int argc, char **argv)
{
    static ReviewSettings settings = DEFAULT_REVIEW_SETTINGS;
    Cli cli = cli_parse(argc, argv,
                        &(Usage){ "[REVIEW.json]",
                                  "Lay a review out for people or for GitHub.",
                                  1,
                                  FORMAT_OPTIONS(&settings),
                                  { 0 } });
    review_settings_check(&settings, OR_EXIT);

    g_autoptr(Review) review = review_read(cli.input, OR_EXIT);

    g_autofree char *text = render(review->record, settings.format ? settings.format : "text");
    write_text(cli.output, text, OR_EXIT);
    return 0;
}
