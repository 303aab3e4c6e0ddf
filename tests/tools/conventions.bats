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

@test "the tools pipe from any directory" {
    counter_with 'function stop() external { selfdestruct(payable(msg.sender)); }' | fenced >reply
    serve 'say(read("../reply"))'
    ollama-gen -m llama3 <"$COUNTER/prompt.md" | sol-extract | sol-compile | sol-slither >found.json
    is found.json '.findings[0].check' '"suicidal"'
}
