/* libFuzzer calls this with each input. A failed assertion is a finding, as a crash is. */
#pragma once

#include <glib.h>

int LLVMFuzzerTestOneInput(const char *bytes, size_t length);
