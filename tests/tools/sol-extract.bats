# shellcheck disable=SC2016 # Markdown's backticks
load ../support/common

@test "every kind of reply gives a contract that compiles, or nothing" {
    while read -r case; do
        jq -r .case <<<"$case"
        jq -j .reply <<<"$case" | sol-extract >out.sol
        name=$(jq -c .contract <<<"$case")
        if [[ $name == null ]]; then
            [[ ! -s out.sol ]]
        else
            is <(sol-compile out.sol) ".codeSizes[$name] > 0" true
        fi
    done <"$FIXTURES/replies.jsonl"
}

@test "a missing licence line is added, and nothing else is repaired" {
    run -0 sol-extract <<<$'```solidity\ncontract A { uint x }\n```'
    same "$output" $'// SPDX-License-Identifier: UNLICENSED\ncontract A { uint x }'
    fenced "$COUNTER/reference.sol" | sol-extract | cmp - "$COUNTER/reference.sol"
}

@test "a correction wins over its draft, and an excerpt does not" {
    { fenced <<<'contract A { uint draft; }' && fenced <<<'contract A { uint mended; uint more; }' &&
        fenced <<<$'contract A {\n// ... rest\n}'; } >reply
    run -0 sol-extract reply
    has "$output" mended
    lacks "$output" draft
}

@test "--test prefers the contract that the tests deploy" {
    { fenced <<<'contract Example { broken }' && fenced "$COUNTER/reference.sol"; } >reply
    sol-extract --test "$COUNTER/test.js" reply | cmp - "$COUNTER/reference.sol"
}

@test "property: prose, fences and line ends around a contract do not change it" {
    node "$ROOT/tests/support/cases.js" replies 1 150 "$COUNTER/reference.sol"
    for reply in case-*; do
        sol-extract "$reply" | cmp - "$COUNTER/reference.sol" || { cat "$reply" && false; }
    done
}

@test "property: any damage to a reply gives valid UTF-8 and status 0" {
    node "$ROOT/tests/support/cases.js" damaged 2 150 <(jq -j .reply "$FIXTURES/replies.jsonl")
    for reply in case-*; do sol-extract "$reply" >>all.sol; done
    [[ -s all.sol ]]
    iconv -f UTF-8 -t UTF-8 all.sol >/dev/null
}

@test "replies of many megabytes are read" {
    for unit in '```' 'contract A {' '/*' '"' '<think>' 'contract ' $'```\n' $'pragma solidity\n'; do
        { fenced "$COUNTER/reference.sol" && yes "$unit" | head -c 4000000; } >reply
        has "$(sol-extract --test "$COUNTER/test.js" reply | head -c 1000)" "function reset"
    done
}
