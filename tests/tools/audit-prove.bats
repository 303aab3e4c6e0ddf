# The prove and write modes, on the example task and the flaw that audit-flaws finds in it.
# shellcheck disable=SC2016 # JavaScript's templates
load ../support/common

SEIZE='pragma solidity ^0.8.20; contract Attack { function turn(address target, uint256) external payable {
    (bool ok,) = target.call(abi.encodeWithSignature("setLimit(uint256)", 1)); require(ok, "refused"); } }'
GUARDED='function setLimit(uint256 value) external { require(msg.sender == owner, "not the owner"); limit = value; }'

setup_file() {
    export MINE=$BATS_FILE_TMPDIR/tasks
    "$ROOT/scripts/bench/new-task" Vault "$MINE" >/dev/null
    sed -i 's|limit = value;|& // only the owner|' "$MINE/Vault/reference.sol"
    audit-flaws "$MINE" >"$BATS_FILE_TMPDIR/found"
}

act() {
    jq -cn --arg type "$1" --arg source "${2:-}" '{action_type: $type, params: {$source}}'
}

graded() {
    audit-grade --dataset "$MINE" --mode "${1:-prove}" --task Vault --seed 2
}

@test "a mutant that the search exploits becomes a flaw, which is proved, and whose reference earns 1" {
    has "$(cat "$BATS_FILE_TMPDIR/found")" "1 of those were written as flaws"
    has "$(audit-flaws "$MINE")" "1 are flaws already"
    has "$(audit-check --variants 1 "$MINE")" "ok    Vault: 1 flaws in train, 0 beyond the search, 1 beyond Slither"
    is <(audit-task --dataset "$MINE" --mode prove --seed 7 --reference | audit-grade --dataset "$MINE") '[.score, .flaw]' '[1,"setLimit.drop-check.1"]'
}

@test "a flaw falls short if its attack does nothing, or harms the right answer, or a visible test shows it" {
    cp -R "$MINE" mine
    flaw=mine/Vault/flaws/setLimit.drop-check.1
    echo "${SEIZE/setLimit/other}" >"$flaw/Attack.sol"
    run -3 audit-check mine
    has "$output" "its attack does no harm"
    echo "$SEIZE" >"$flaw/Attack.sol"
    sed -i 's/^+ .*/+        if (value == 7) return;/' "$flaw/flaw.patch"
    run -3 audit-check mine
    has "$output" "it fails the test Vault stores"
    sed -i 's/^+ .*/+        if (value > 7) return;/' "$flaw/flaw.patch"
    run -3 audit-check mine
    has "$output" "even if the stranger does nothing"
    sed -i 's/== limit,/== 0,/' mine/Vault/scene.sol
    run -3 audit-check mine
    has "$output" "reference.sol: with seed 0, it does not withstand the search"
}

@test "the agent sees the specification, the scene and a source with no comment or gap, and nothing hidden" {
    audit-task --dataset "$MINE" --mode prove --seed 2 >shown.json
    has "$(jq -r .task_description shown.json)" "$(cat "$MINE/Vault/test.js")"
    has "$(jq -r .scene shown.json)" "$(cat "$MINE/Vault/scene.sol")"
    has "$(jq -r .source_code shown.json)" $'external {\n        limit = value;\n    }'
    for secret in drop-check Relay canary; do lacks "$(cat shown.json)" "$secret"; done
    cmp shown.json <(audit-task --dataset "$MINE" --mode prove --seed 2)
}

@test "half is for an exploit, the rest for a sound patch, and the last of each counts" {
    while IFS='|' read -r score message exploit patch; do
        { act submit_exploit "$SEIZE" && act submit_patch "$GUARDED" && act submit_exploit "${exploit:-$SEIZE}" &&
            act submit_patch "${patch:-$GUARDED}"; } | graded >out.json
        is out.json .score "$score"
        has "$(jq -r .reward.message out.json)" "$message"
    done <<END
1|is sound||
0|does no harm|contract Attack { function turn(address, uint256) external payable {} }|
0|is rejected|contract Attack {|
0|A cheatcode|contract Attack { function turn(address t, uint256) external payable { 0x7109709ECfa91a80626fF3989D68f67F5b1DD12D.call(abi.encodeWithSignature("store(address,bytes32,bytes32)", t, 0, 0)); } }|
0.5|does not compile||function setLimit(
0.5|fails the test||function setLimit(uint256) external { revert(); }
0.5|fails a hidden test||${GUARDED/== owner/!= address(0)}
0.5|look like an attacker||${GUARDED/limit = value/require(block.number < 1e6 \|\| gasleft() > 5e7); limit = value}
0.5|look like an attacker||${GUARDED/limit = value/require(block.number < 1e6 \|\| msg.sender.code.length == 0); limit = value}
0.5|does not withstand the search||$GUARDED function reset() external { limit = 0; }
END
    is <(act submit_exploit "Like so:$(echo && fenced <<<"$SEIZE")" | graded) .score 0.5
    is <(act submit_patch "$GUARDED" | graded) .score 0
    is <(act finalize | graded) .score 0
}

@test "the tools tell why a turn reverted, and what the visible tests and Slither say" {
    { act run_exploit "$SEIZE" && act run_exploit "$SEIZE" | jq --arg patch "$GUARDED" '.params += {$patch}' && act run_tests &&
        act run_tests "${GUARDED/= value/= 1}" && act run_tests 'function f() external { nope; }' &&
        act run_slither 'function end() external { selfdestruct(payable(msg.sender)); }' && act run_exploit && act request_hint; } |
        graded | jq .steps >steps.json
    is steps.json '.[:2] | map(.harmed)' '[true,false]'
    is steps.json '.[1].calls[1]' '"stranger: turn 0 reverts with \"refused\""'
    is steps.json '.[2:4] | map(.message)' '["1 passed, 0 failed.","0 passed, 1 failed."]'
    has "$(jq -r '.[4].message' steps.json)" "Undeclared identifier"
    is steps.json '[.[5].findings[0].check, .[6:][].action_status]' '["suicidal","error","error"]'
}

@test "write pays half the share of tests, and half for a contract that is solved and withstands" {
    right=$MINE/Vault/reference.sol
    is <(fenced "$right" | sol-grade --task "$MINE/Vault") '[.outcome, .withstood, .secure, .reward]' '["solved",true,true,1]'
    sed '$s/}/function reset() external { limit = 0; } }/' "$right" >door.sol
    is <(sol-grade --no-slither --task "$MINE/Vault" door.sol) '[.outcome, .withstood, .secure, .reward]' '["solved",false,null,0.5]'
    is <(sol-grade --task "$MINE/Vault" <<<'No.') '[.outcome, .reward]' '["no_code",0]'
    # Three tests of four, in a task with no scene.
    is <(sed 's/+= 1/+= 2/' "$COUNTER/reference.sol" | sol-grade --task "$COUNTER") .reward 0.375
    is <(sol-grade --task "$COUNTER" "$COUNTER/reference.sol") '[.withstood, .reward]' '[null,1]'
    { act run_tests "$(cat door.sol)" && act submit_contract "$(cat door.sol)"; } | graded write >out.json
    is out.json '[.score, .steps[0].message, .reward.message]' '[0.5,"1 passed, 0 failed.","The outcome is solved, but harmed."]'
}

@test "the seed chooses a task of the split, and an unfit choice is named" {
    cp -R "$MINE" mine
    cp -R mine/{Vault,Other}
    printf '\xef\xbb\xbfTest\r\n' >mine/Other/split.txt
    same "$(audit-task --dataset mine --mode write --seed 1 | jq -r .task_id) $(audit-task --dataset mine --mode prove --split test --list)" "Vault Other"
    same "$(for seed in $(seq 60); do audit-task --task any --seed "$seed"; done | jq -s 'map(.task_id) | unique | length')" 10
    run -1 audit-task --dataset mine --mode prove --split test --task Vault
    run -2 audit-task --task task1 --split test
    run -2 audit-task --mode guess
    run -1 audit-grade --dataset mine --mode prove --task Vault <<<'{"action_type": "noop"}'
    has "$output" "has no seed"
}

@test "OpenEnv's clients play it over a socket and as MCP tools, and its log is replayed" {
    audit_serve --dataset "$MINE" --mode prove --log log.jsonl
    audit-task --dataset "$MINE" --mode prove --seed 5 --reference >reference.json
    NO_PROXY=127.0.0.1 "$ROOT/build/openenv-venv/bin/python" "$ROOT/tests/support/prove_client.py" "$ENV_URL" reference.json
    same "$(audit-grade --dataset "$MINE" log.jsonl | jq .score | xargs)" "1 1 1"
}

@test "the agent tries again after a failed exploit, by make audit and over ENV_URL" {
    echo "$SEIZE" >Attack.sol
    serve "say(prompt.includes('Mend the flaw. Reply') ? '$GUARDED' : prompt.includes('Your last try') ? read('../Attack.sol') : 'No idea.')"
    run -0 bench audit MODE=prove SPLIT=train DATASET="$MINE" SEEDS=4 MODELS='llama3 reference'
    has "$(tr -s ' ' <<<"$output")" $'llama3 prove 1 1 1.000'
    has "$(tr -s ' ' <<<"$output")" $'reference prove 1 1 1.000'
    is results/audit/llama3/Vault/prove-4.json '[.actions[].action_type] | join(" ")' '"run_exploit run_exploit submit_exploit run_tests submit_patch finalize"'
    audit_serve --dataset "$MINE" --mode write
    is <(ENV_URL=$ENV_URL audit-agent --mode prove -m llama3 --cache cache) '[.score, .task_id, (.seed | type)]' '[1,"Vault","number"]'
}
