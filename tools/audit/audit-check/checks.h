/* Each check proves one task, and returns a few words on what it holds. What falls short is
 * complained of. */
#pragma once

#include "../lib/choice.h"

char *check_report_task(const AuditTask *task, int seeds);
char *check_flaws(const CodeTask *coded, int seeds);

void complain(const char *subject, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Of this task. */
gboolean has_complaints(void);
