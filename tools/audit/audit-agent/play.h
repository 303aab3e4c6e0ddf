/* How the baseline plays each mode, up to finalize. */
#pragma once

#include "environment.h"
#include "models/ask.h"

void play_report(const Asker *asker, Environment *environment);
void play_prove(const Asker *asker, Environment *environment);
void play_write(const Asker *asker, Environment *environment);

/* The model's answer. Exits 1 if it cannot be asked. */
char *ask(const Asker *asker, const char *prompt, int seed);
