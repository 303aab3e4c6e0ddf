/* Graded audit episodes as text: a row for each model on listed tasks, and one on variants. */
#pragma once

/* The file has one episode a line. */
char *audits_table(const char *path);
