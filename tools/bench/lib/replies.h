/* Replies made elsewhere: Orange's data.json, or JSON Lines of model, task_id and completion. */
#pragma once

#include "base/record.h"

/* {model: {task: {iteration: reply}}}. A reply has response, finishReason, promptInfos and, for
 * messages, origin. Exits 1, naming the place, on anything unfit. */
json_t *replies_read(const char *path);
