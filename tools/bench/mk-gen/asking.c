#include "asking.h"

#include "base/cli.h"
#include "base/home.h"
#include "models/ask.h"

#include <unistd.h>

void asking_become(Orders *orders, const char *tool, const char *name, char *const *arguments)
{
    g_autoptr(GStrvBuilder) rest = g_strv_builder_new();
    for (; *arguments; arguments++)
        if (g_str_has_prefix(*arguments, "--model="))
            name = strchr(*arguments, '=') + 1;
        else if (arguments[1] &&
                 (g_str_equal(*arguments, "-m") || g_str_equal(*arguments, "--model")))
            name = *++arguments;
        else
            g_strv_builder_add(rest, *arguments);
    g_autofree char *program = home_program(tool);
    g_auto(GStrv) others = g_strv_builder_end(rest);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, program);
    settings_pass(builder, &model_listed(&orders->models, *name ? name : USUAL_REVIEWER)->settings);
    cli_pass_options(builder, PATIENCE_OPTIONS(&orders->patience));
    g_strv_builder_addv(builder, (const char **)others);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    execv(program, command);
    fail("%s: cannot be run", program);
}
