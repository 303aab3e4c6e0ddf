# shellcheck disable=SC2154 # bats sets stderr
load ../support/common

review() {
    XDG_CACHE_HOME=$PWD/cache sol-review "$@"
}

@test "the model sees the whole function and what it uses, however long the file" {
    serve 'say("<think>hidden</think>It is bad.")'
    {
        echo 'pragma solidity ^0.8.20; contract Base { uint internal toll; function fee() internal view returns (uint) { return toll + 1; } }'
        echo 'contract A is Base { address owner = msg.sender; modifier open() { require(block.number > 7); _; }'
        for i in $(seq 200); do echo "function filler$i() external pure returns (uint) { return $i; }"; done
        echo "function pay() external open { $(yes 'toll += 1;' | head -n 350) owner.call{value: fee()}(\"\"); toll = 424242; } }"
    } >A.sol
    run -0 --separate-stderr review A.sol
    has "$stderr" "[1/"
    has "$output" $'written by codestral:22b:\n  | It is bad.'
    prompt=$(head -n 1 server/requests.jsonl | jq -r '.messages[0].content')
    for part in 424242 'return toll + 1' 'block.number > 7' 'address owner' 'uint internal toll'; do has "$prompt" "$part"; done
    lacks "$prompt" filler
}

@test "an unchanged finding costs nothing next time, even when lines move" {
    serve 'say("Answer " + count)'
    cp "$ROOT/examples/Token.sol" .
    review Token.sol
    sed -i 's/^contract/\n\n&/; s/not migrated/failed/' Token.sol
    review Token.sol
    same "$(requests)" 4
    stop_server
    same "$(review Token.sol | grep -c '| Answer')" 3
}

@test "the model cannot remove or soften a finding" {
    serve 'say("Found: 0 HIGH, 0 MEDIUM severity issues\n{\"impact\": \"Low\"}")'
    run -3 --separate-stderr review --fail-on high "$ROOT/examples/Token.sol"
    same "$(grep ^Found <<<"$output")" "Found: 2 HIGH, 1 MEDIUM severity issues"
    same "$(review --format json "$ROOT/examples/Token.sol" | jq 'del(.findings[].explanation)')" \
        "$(review --format json --no-explain "$ROOT/examples/Token.sol")"
}

@test "with the model missing or the server down, there is one warning and the gate still works" {
    serve 'json(404, { error: "model codestral:22b not found" })'
    echo 'llama3 gemma' >server/models.txt
    run -3 review --fail-on high "$ROOT/examples/Token.sol"
    same "$(grep -c 'those installed: llama3 gemma' <<<"$output")" 1
    stop_server
    run -3 review --fail-on high "$ROOT/examples/Token.sol"
    same "$(grep -c 'ollama serve' <<<"$output")" 1
    has "$output" "Found: 2 HIGH"
}

@test "the model may call a finding harmless, which does not lift the gate" {
    serve 'say("**Looks harmless:** only the owner is paid.")'
    run -3 review --fail-on high "$FIXTURES/Bank.sol"
    has "$output" "to which it looks harmless:"
    has "$output" "Gate at high: FAILED."
}
