#include "kinds.h"

#include "base/pattern.h"

Kind kind_of(const Finding *finding)
{
    static Pattern detectors[KIND_MEANING] = {
        [KIND_REENTRY] = { .source = "^reentrancy-" },
        [KIND_ACCESS] = { .source = "^(?:suicidal|arbitrary-send-eth|controlled-delegatecall|tx-"
                                    "origin|unprotected-upgrade|protected-vars)$" },
        [KIND_PAYER] = { .source = "^arbitrary-send-erc20" },
        [KIND_ROUNDING] = { .source = "^divide-before-multiply$" },
        [KIND_UNCHECKED] = { .source = "^(?:unchecked-|unused-return$)" },
        [KIND_FORM] = { .source = "^(?:locked-ether|erc\\d++-interface|missing-zero-check|events-"
                                  "\\w++|shadowing-local)$" },
    };
    for (Kind kind = 0; kind < KIND_MEANING; kind++)
        if (pattern_test(&detectors[kind], finding->check)) return kind;
    return finding->impact > IMPACT_LOW ? KIND_FORM : KIND_MEANING;
}

gboolean kind_is_about_rights(Kind kind)
{
    return kind == KIND_ACCESS || kind == KIND_PAYER;
}
