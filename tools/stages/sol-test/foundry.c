#include "suite.h"

Job *foundry_run(const Suite *suite G_GNUC_UNUSED, GError **rejection)
{
    return refuse_null(rejection, "is in Solidity, which cannot be run yet");
}
