/* Recognising tests that were written for a library that we do not run. */
#include "mocha.h"

#include "base/text.h"
#include "solidity/solidity.h"
#include "tasks/task-files.h"

#define LOADING(package) "\\b(?:require\\s*+\\(|import|from)\\s*+[\"'](?:" package ")[\"']"
#define TAKING(names, owner)                                                                       \
    "\\b(?:" names ")\\b(?=[\\w\\s,:]*+\\}\\s*+(?:=|from)\\s*+(?:require\\s*+\\(\\s*+)?"           \
    "(?:hre\\.)?[\"']?(?:" owner ")[\"']?\\)?[ \\t]*+(?:[;\\n]|\\z))"
/* What follows a member that is only being asked for, by a test that suits both versions. */
#define IF_PRESENT "\\s*+(?:\\?|&&|\\|\\||[!=]==?|\\)\\s*+[\\w{])"

typedef struct {
    const char *dialect;
    Pattern sign;
    Pattern unless;      /* anywhere in the same file */
    Pattern in_solidity; /* a contract's own member of that name */
} Sign;

static const char TRUFFLE[] = "Truffle", HARDHAT_3[] = "Hardhat 3", VIEM[] = "viem",
                  ETHERS_5[] = "ethers 5";

/* Truffle has deployed() too, and Hardhat 3 has viem: the earlier dialect is named. */
/* clang-format off */
static Sign SIGNS[] = {
    { TRUFFLE, .sign.source = "\\bartifacts\\s*+\\.\\s*+require\\b" },
    { TRUFFLE, .sign.source = "(?<![\\w$.])contract(?:\\.only|\\.skip)?\\((?=\\s*+[\"'`])",
      .unless.source = "\\bfunction\\s++contract\\b|\\bcontract\\s*+=" },
    { HARDHAT_3, .sign.source = "\\bnetwork\\s*+\\.\\s*+connect\\s*+\\(" },
    { VIEM, .sign.source = "\\bhre\\.viem\\b|" TAKING("viem", "hardhat|hre") "|"
          LOADING("viem(?:/[\\w/]*+)?|@nomicfoundation/hardhat-(?:toolbox-)?viem[\\w/.-]*+") },
    { ETHERS_5, .sign.source = "\\bethers\\s*+\\.\\s*+(?:utils|constants|providers|BigNumber)\\b",
      .unless.source = "\\bethers\\.(?:utils|constants|providers|BigNumber)" IF_PRESENT
          "|\\bethers\\.(?:utils|constants)\\s*+=" },
    { ETHERS_5, .sign.source = TAKING("utils|constants|providers|BigNumber", "ethers") "|"
          TAKING("waffle", "hardhat|hre") "|\\b(?:hre\\.waffle\\b|waffle\\.\\w++)|"
          LOADING("ethers/lib/[\\w/.]*+|ethereum-waffle|@nomiclabs/hardhat-(?:ethers|waffle)[\\w/.-]*+") },
    { ETHERS_5, .sign.source = "(?<![\\w$.])BigNumber\\s*+\\.\\s*+from\\b",
      .unless.source = "@ethersproject/bignumber|\\b(?:class\\s++BigNumber\\b|BigNumber\\s*+=)" },
    { ETHERS_5, .sign.source = "\\.callStatic\\.\\w++|\\._signTypedData(?=\\()"
          "|\\.(?:estimateGas|populateTransaction)\\.(?!(?:bind|call|apply)\\b)\\w++"
          "|\\.deployTransaction\\.(?:wait|hash)\\b",
      .unless.source = "\\.(?:callStatic|_signTypedData|deployTransaction)" IF_PRESENT },
    /* What is compared is a contract's answer. */
    { ETHERS_5, .sign.source = "\\b(?:expect|assert[\\w.]*+)\\(\\s*+(?:await\\s++)?[\\w$.]+\\.deployed\\(\\)"
          "(*SKIP)(*FAIL)|\\.deployed\\(\\s*+\\)",
      .unless.source = "\\.deployed" IF_PRESENT,
      .in_solidity.source = "\\b(?:function|public(?:\\s++(?:immutable|constant|override))*+)\\s++deployed\\b" },
};
/* clang-format on */

/* The reply has no say: whether tests load is the same for all replies. */
static gboolean task_declares(const Suite *suite, Pattern *member)
{
    FOR_EACH_MEMBER (name, text, suite->files) {
        if (!g_str_has_suffix(name, ".sol") || is_of_a_library(name)) continue;
        g_autofree char *code = solidity_mask(json_string_value(text));
        if (pattern_test(member, code)) return TRUE;
    }
    return FALSE;
}

static gboolean shows(const Suite *suite, const json_t *script, Sign *sign, Match *match)
{
    return script_next(script, &sign->sign, match) &&
           !(sign->unless.source && pattern_test(&sign->unless, get_string(script, "bare"))) &&
           !(sign->in_solidity.source && task_declares(suite, &sign->in_solidity));
}

gboolean scripts_are_for_us(const Suite *suite, const json_t *scripts, GError **rejection)
{
    FOR_EACH_MEMBER (name, script, scripts) {
        const char *dialect = NULL, *text = get_string(script, "bare");
        Match first = { 0 };
        for (Sign *sign = SIGNS; sign < SIGNS + G_N_ELEMENTS(SIGNS); sign++) {
            Match match = { 0 };
            if ((dialect && sign->dialect != dialect) || !shows(suite, script, sign, &match) ||
                (dialect && match.start[0] > first.start[0]))
                continue;
            dialect = sign->dialect;
            first = match;
        }
        if (!dialect) continue;
        g_autofree char *found = match_text(&first, text, 0), *quoted = text_printable(found);
        return refuse(
            rejection,
            "%s, line %d: written for %s (`%s`), but tests run on Hardhat 2 with ethers 6", name,
            text_line_at(text, first.start[0]), dialect, quoted);
    }
    return TRUE;
}
