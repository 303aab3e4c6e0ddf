# What every tool promises.
load ../support/common

tools() {
    find "$ROOT/$BIN" -type f -executable -printf '%f\n'
}

@test "every tool has --help, --version and exit status 2 for bad usage" {
    for tool in $(tools); do
        run -0 "$tool" --help
        has "$output" Usage:
        run -0 "$tool" --version
        has "$output" "$tool (solassay) "
        run -2 "$tool" --no-such-option
        has "$output" "$tool: "
    done
}

@test "every tool has a manual page that builds and names each of its options" {
    for tool in $(tools); do
        page=$(find "$ROOT/tools" -name "$tool.1.scd")
        scdoc <"$page" >page.1
        for option in $("$tool" --help | grep -oE -- '--[a-z-]+' | grep -vxE -- '--(help|version)'); do
            has "$(cat "$page")" "$option"
        done
    done
}

@test "a missing input is reported as tool: file: cause" {
    for tool in dataset-split sol-extract sol-compile sol-slither sol-mutate json-merge stats; do
        run -1 "$tool" missing.file
        same "$output" "$tool: missing.file: No such file or directory"
    done
}

@test "input of the wrong kind leaves the output file untouched" {
    echo kept >out
    echo '{"some": "json"}' >wrong.json
    for tool in sol-slither sol-mutate json-merge stats "sol-test --test $COUNTER/test.js"; do
        # shellcheck disable=SC2086 # a command with its options
        run -1 $tool wrong.json -o out
        has "$output" wrong.json
        same "$(cat out)" kept
    done
    same "$(find . -name '.partial*')" ""
}

@test "a record of a later format is refused" {
    sol-compile "$COUNTER/reference.sol" | jq -c '.format = 99' >later.json
    run -1 sol-slither later.json
    has "$output" format
}

@test "a failed write is a failed run" {
    run -1 sol-extract "$COUNTER/reference.sol" -o /dev/full
    has "$output" "/dev/full: No space left"
    run -1 bash -c "sol-extract '$COUNTER/reference.sol' >/dev/full"
}

@test "a search that PCRE2 gives up on fails a tool, whether or not it writes a file" {
    # shellcheck disable=SC2016 # Markdown's backticks
    printf 'Name;Prompt;"%20000000s"\nA;"```js\nit()\n```"\n' '' >padded.csv
    run -1 dataset-split padded.csv -o out
    has "$output" "a search of the text failed"
    [[ ! -e out ]]
    run -1 dataset-check --prepare -d check padded.csv
    has "$output" "dataset-check: a search of the text failed"
}

@test "the tools pipe from any directory" {
    counter_with 'function stop() external { selfdestruct(payable(msg.sender)); }' | fenced >reply
    serve 'say(read("../reply"))'
    ollama-gen -m llama3 <"$COUNTER/prompt.md" | sol-extract | sol-compile | sol-slither >found.json
    is found.json '.findings[0].check' '"suicidal"'
}

# includes: a line "FILE INCLUDED" for each include of one of our files, named from tools/.
includes() {
    local file name
    while IFS='"' read -r file name _; do
        file=${file%%:*}
        if [[ -e ${file%/*}/$name ]]; then name=${file%/*}/$name; else name=lib/$name; fi
        echo "$file $(realpath -m --relative-to=. "$name")"
    done < <(grep -r --include='*.[ch]' '^#include "' -- *)
}

@test "libraries never exit, no wing includes another, and no includes go in a circle" {
    cd "$ROOT/tools"
    run -0 includes
    has "$output" "review/sol-triage.c lib/base/cli.h"
    same "$(awk '{ split($1, from, "/"); split($2, to, "/") } to[1] != "lib" && to[1] != from[1]' <<<"$output")" ""
    # A source and its header count as one.
    sed -E 's/\.[ch]( |$)/\1/g' <<<"$output" | tsort >/dev/null
    run -0 grep -rlE --include='*.[ch]' '\b(fail|fail_usage|_?exit|abort|errx?)\(|OR_EXIT' lib ./*/lib
    same "$(sort <<<"$output" | xargs)" "lib/base/cli.c lib/base/error.c lib/base/error.h"
}
