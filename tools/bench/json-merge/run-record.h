/* run.json: what was planned, and what the replies tell of who gave them. */
#pragma once

void run_record_write(char *const *verdict_paths, const char *description_path, const char *output);
