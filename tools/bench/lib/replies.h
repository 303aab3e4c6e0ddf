/* Replies made elsewhere: Orange's data.json, or JSON Lines of model, task_id and completion. */
#pragma once

#include "base/record.h"

/* {model: {task: {iteration: reply}}}. A reply has response, finishReason, promptInfos and, for
 * messages, origin. model, which may be NULL, is for lines that name none. An error names the place
 * of what is unfit. */
json_t *replies_read(const char *path, const char *model, GError **error);
