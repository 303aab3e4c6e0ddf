/* Errors. Library code returns them, and never ends the program; a tool reports them. */
#pragma once

#include <glib.h>

enum { EXIT_USAGE = 2, EXIT_GATE = 3 };

/* For a tool to pass as the error of one of our functions: a failure is then reported, and ends the
 * program. GLib's functions do not know it, so give them an error of your own, and pass_on that. */
extern GError *fatal_error;
#define OR_EXIT (&fatal_error)

/* Each sets error and returns FALSE. The error's code is the exit status that it deserves. */
gboolean refuse(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
gboolean refuse_usage(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* The same as refuse, for a function that returns a pointer. Returns NULL. */
void *refuse_null(GError **error, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* "subject: " and what errno says. */
gboolean refuse_errno(GError **error, const char *subject);
/* A copy of cause, after "subject: " unless that is NULL. */
gboolean pass_on(GError **error, const GError *cause, const char *subject);

/* Ask before acting on what a Pattern found. Refuses if PCRE2 gave up on a search in this thread,
 * and then forgets that. */
gboolean searches_finished(GError **error);

/* For tools. */
G_NORETURN void fail(const char *format, ...) G_GNUC_PRINTF(1, 2);
G_NORETURN void fail_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
void warning(const char *format, ...) G_GNUC_PRINTF(1, 2);

/* No message will show this text, which must outlive them. */
void conceal(const char *text);
/* Leaves the cause for `make status` without printing it. */
void note_failure(const char *message);
