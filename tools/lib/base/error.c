#include "error.h"

#include "pattern.h"
#include "text.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define FORMAT_ARGUMENTS(message, format)                                                          \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    char *(message) = g_strdup_vprintf(format, arguments);                                         \
    va_end(arguments)

#define OUR_ERRORS g_quark_from_static_string("solassay")

enum { MAX_MESSAGE_BYTES = 1500 };

GError *fatal_error;
static const char *secret;

void conceal(const char *text)
{
    secret = text;
}

static char *line_of(const char *message)
{
    g_autoptr(GString) text = g_string_new(message);
    if (secret) g_string_replace(text, secret, "[key]", 0);
    g_string_replace(text, "##[", "## [", 0); /* a GitHub runner would obey it */
    g_autofree char *printable = text_printable(g_string_truncate(text, MAX_MESSAGE_BYTES)->str);
    return g_strdup_printf("%s: %s", g_get_prgname(), printable);
}

static void report(const char *message)
{
    g_autofree char *line = line_of(message);
    fprintf(stderr, "%s\n", line);
}

void note_failure(const char *message)
{
    const char *path = g_getenv("SOLASSAY_FAILURE_FILE");
    if (!path) return;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *line = line_of(message);
    g_mkdir_with_parents(folder, 0777);
    g_file_set_contents(path, line, -1, NULL);
}

/* Takes the message, as exit runs no cleanup. */
static G_NORETURN void end_with(int status, char *message)
{
    report(message);
    note_failure(message);
    g_free(message);
    exit(status);
}

static gboolean set_error(GError **error, int status, char *message)
{
    if (error == OR_EXIT) end_with(status, message);
    g_set_error_literal(error, OUR_ERRORS, status, message);
    g_free(message);
    return FALSE;
}

gboolean refuse(GError **error, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    return set_error(error, EXIT_FAILURE, message);
}

gboolean refuse_usage(GError **error, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    return set_error(error, EXIT_USAGE, message);
}

void *refuse_null(GError **error, const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    set_error(error, EXIT_FAILURE, message);
    return NULL;
}

gboolean refuse_errno(GError **error, const char *subject)
{
    return refuse(error, "%s: %s", subject, g_strerror(errno));
}

gboolean pass_on(GError **error, const GError *cause, const char *subject)
{
    return set_error(error, cause->domain == OUR_ERRORS ? cause->code : EXIT_FAILURE,
                     subject ? g_strconcat(subject, ": ", cause->message, NULL)
                             : g_strdup(cause->message));
}

gboolean searches_finished(GError **error)
{
    char *failure = g_strdup(pattern_failure());
    pattern_forget_failure();
    return !failure || set_error(error, EXIT_FAILURE, failure);
}

void fail(const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    end_with(EXIT_FAILURE, message);
}

void fail_usage(const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    end_with(EXIT_USAGE, message);
}

void warning(const char *format, ...)
{
    FORMAT_ARGUMENTS(message, format);
    report(message);
    g_free(message);
}
