#include "draws.h"

enum { MAX_DRAWS = 1000000 };

static int compare_draws(gconstpointer a, gconstpointer b)
{
    return *(const int *)a - *(const int *)b;
}

GArray *draws_read(const char *list, GError **error)
{
    g_autoptr(GArray) draws = g_array_new(FALSE, FALSE, sizeof(int));
    g_autofree char *with_one = g_strconcat("1 ", list ? list : "5 10 100", NULL);
    g_auto(GStrv) words = g_strsplit_set(with_one, " ,\t", -1);
    for (char **word = words; *word; word++) {
        guint64 number = 1;
        if (**word && !g_ascii_string_to_unsigned(*word, 10, 1, MAX_DRAWS, &number, NULL)) {
            refuse_usage(error, "K=%s: expected whole numbers from 1 to %d, as in '1 3 10'", list,
                         MAX_DRAWS);
            return NULL;
        }
        int k = (int)number;
        if (g_array_binary_search(draws, &k, compare_draws, NULL)) continue;
        g_array_append_val(draws, k);
        g_array_sort(draws, compare_draws);
    }
    return g_steal_pointer(&draws);
}
