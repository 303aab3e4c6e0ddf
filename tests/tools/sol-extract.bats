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
    for unit in '```' 'contract A {' '/*' '"' '<think>' ' /*' "'" 'contract ' $'```\n' $'pragma solidity\n'; do
        { fenced "$COUNTER/reference.sol" && yes "$unit" | head -c 4000000; } >reply
        has "$(sol-extract --test "$COUNTER/test.js" reply | head -c 1000)" "function reset"
    done
}

TAGS=('<think>' '</think>' '<Thinking>' '</Thinking>' '[THINK]' '[/THINK]' '<thought>' '</thought>'
    '<reasoning>' '</reasoning>' '<seed:think>' '</seed:think>' '◁think▷' '◁/think▷'
    '<|begin_of_thought|>' '<|end_of_thought|>' '<|channel>thought' '<channel|>'
    '<|channel|>analysis<|message|>' '<|end|><|start|>assistant<|channel|>final<|message|>')
DRAFT=$'```solidity\ncontract Draft {}\ncontract Counter { uint draft; }\n```'

# gives FILE PART...: the reply made of these parts holds exactly that source.
gives() {
    printf %s "${@:2}" | sol-extract | cmp - "$1" || { printf %s "${@:2}" && false; }
}

@test "thinking under any tag is not the answer, and a reply that ends inside it has no code" {
    right=$COUNTER/reference.sol code=$(fenced "$right")
    for ((i = 0; i < ${#TAGS[@]}; i += 2)); do
        open=${TAGS[i]} close=${TAGS[i + 1]}
        for prose in '' $'Sure, here goes.\n\n' 'Let me see. ' 'Well, '; do
            gives "$right" "$prose$open" $'\n' "$DRAFT" $'\n' "$close" "$code"
            gives /dev/null "$prose$open" $'\n' "$DRAFT" $'\nBut wait'
            gives /dev/null "$prose$open" $'The user wants\n' "$DRAFT" $'\n' "$close" 'I give up.'
        done
        gives "$right" "$DRAFT" $'\n' "$close" "$(cat "$right")"
        gives "$right" "$code" $'\n' "$open" $'\n' "$DRAFT" $'\n' "$close"
        gives "$right" "$code" $'\n' "$open" $'\n' "$DRAFT"
    done
    gives /dev/null $'<think>\n<reasoning>A plan.</reasoning>\n' "$DRAFT"
}

@test "thinking ends at its tag, whatever marks its prose has" {
    for thought in 'Call it "Counter"' 'See https://example.org' "It's in src/*.sol" "$DRAFT" 'and so ' '/* a'; do
        gives "$COUNTER/reference.sol" "<think>$thought</think> here it's:"$'\n' "$(fenced "$COUNTER/reference.sol")" ' /* b */'
    done
}

@test "a thinking tag that is talked about, or in a comment or a string, is harmless" {
    for ((i = 0; i < ${#TAGS[@]}; i += 2)); do
        open=${TAGS[i]} close=${TAGS[i + 1]}
        for tags in "$open" "$close" "${open}why$close"; do
            for member in "// if a < b, $tags" $'/**\n'"$tags"$'\n*/' "string s = unicode\"a \\\" $tags\";" \
                "string s = unicode'a $tags';" "uint /* $tags */ x;"; do
                counter_with "$member" >right.sol
                gives right.sol "$(fenced right.sol)"
                gives right.sol "$(cat right.sol)"
            done
        done
    done
    code=$(fenced right.sol)
    for talk in 'I use no <think> tags.' 'Here it is, without <reasoning>:' 'No `<thought>` or "</thought>"' \
        'Nothing is between <think> and </think> here.' '<reasoning> tags are not needed.' '<thought> is a tag.' \
        $'```xml\n<reasoning>\nwhy\n</reasoning>\n```'; do
        gives right.sol $'Hello.\n' "$talk" $'\n' "$code"
        gives right.sol "$code" $'\n' "$talk"
    done
}
