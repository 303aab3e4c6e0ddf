#include "words.h"

#include "base/error.h"
#include "base/home.h"
#include "base/pattern.h"

static char *quoted(const char *word)
{
    static Pattern plain = { .source = "^[\\w./:=@+,-]++\\z" },
                   option = { .source = "^'(--[\\w-]++=)" };
    if (strchr(word, '\n')) fail_usage("%s: a setting cannot hold a line break", word);
    if (pattern_test(&plain, word)) return g_strdup(word);
    g_autofree char *whole = g_shell_quote(word), *value = pattern_replace(&option, whole, "$1'");
    GString *text = g_string_new(value);
    g_string_replace(text, "$", "$$", 0);
    g_string_replace(text, "#", "$(hash)", 0);
    return g_string_free(text, FALSE);
}

char *words_for_make(GStrvBuilder *words, const char *separator)
{
    g_auto(GStrv) all = g_strv_builder_end(words);
    for (char **word = all; *word; word++) {
        g_autofree char *given = *word;
        *word = quoted(given);
    }
    return g_strjoinv(separator, all);
}

char *words_for_bin(void)
{
    g_autofree char *bin = home_program(NULL), *here = g_get_current_dir();
    gboolean below = g_str_has_prefix(bin, here) && bin[strlen(here)] == '/';
    return quoted(below ? bin + strlen(here) + 1 : bin);
}
