#include "triage.h"

#include "base/error.h"

Triage triage = { .fix_tries = 3 };

const GOptionEntry TRIAGE_OPTIONS[] = {
    { "min-severity", 0, 0, G_OPTION_ARG_FILENAME, &triage.min_severity,
      "high, medium (the default), low, informational or optimization", "LEVEL" },
    { "fail-on", 0, 0, G_OPTION_ARG_FILENAME, &triage.fail_on,
      "Exit 3 on a finding this grave: high, medium, low or none", "LEVEL" },
    { "baseline", 0, 0, G_OPTION_ARG_FILENAME, &triage.baseline,
      "Report and gate only what is not in FILE", "FILE" },
    { "write-baseline", 0, 0, G_OPTION_ARG_FILENAME, &triage.write_baseline,
      "Record today's findings in FILE", "FILE" },
    { 0 },
};

const GOptionEntry FIX_OPTIONS[] = {
    { "fix-tries", 0, 0, G_OPTION_ARG_INT, &triage.fix_tries, "Patches to try for a finding (3)",
      "N" },
    { "test-command", 0, 0, G_OPTION_ARG_FILENAME, &triage.test_command,
      "Instead of forge test or hardhat test", "COMMAND" },
    { 0 },
};

const GOptionEntry FORMAT_OPTIONS[] = {
    { "format", 'f', 0, G_OPTION_ARG_FILENAME, &triage.format,
      "text, json, markdown, sarif, github or diff", "FORMAT" },
    { 0 },
};

Impact impact_named(const char *name)
{
    Impact impact = 0;
    while (impact < IMPACT_COUNT && g_ascii_strcasecmp(IMPACT_NAMES[impact], name) != 0) impact++;
    return impact;
}

void triage_check(void)
{
    const char *const formats[] = { "text", "json", "markdown", "sarif", "github", "diff", NULL };
    if (triage.format && !g_strv_contains(formats, triage.format))
        fail_usage("--format %s: expected text, json, markdown, sarif, github or diff",
                   triage.format);
    if (triage.fix_tries < 1) fail_usage("--fix-tries must be 1 or more");
    if (triage.min_severity && impact_named(triage.min_severity) == IMPACT_COUNT)
        fail_usage("--min-severity %s: expected high, medium, low, informational or optimization",
                   triage.min_severity);
    if (triage.fail_on && impact_named(triage.fail_on) == IMPACT_COUNT &&
        !g_str_equal(triage.fail_on, "none"))
        fail_usage("--fail-on %s: expected high, medium, low or none", triage.fail_on);
}

json_t *review_read(const char *path)
{
    return record_read(path, "the output of sol-scan", "origin", OR_EXIT);
}
