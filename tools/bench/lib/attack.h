/* A .attack.json. */
#pragma once

#include "base/record.h"

typedef enum { ATTACK_WITHSTOOD, ATTACK_HARMED, ATTACK_SKIPPED, ATTACK_ABSENT } AttackStatus;

/* Its text is borrowed from the record. */
typedef struct {
    AttackStatus status;
    const char *harm;
    const json_t *calls;
} Attack;

/* An unknown status fails, so that it cannot pass for a verdict. */
gboolean attack_parse(Attack *attack, const json_t *record, const char *subject, GError **error);
