# shellcheck disable=SC2016 # JavaScript's templates
load ../support/common

FLAW=$ROOT/datasets/audit/task1/flaws/reentrancy

finding() {
    jq -cn --arg name "$1" --arg location "${2:-withdraw}" --arg severity "${3:-critical}" --arg description "${4:-}" \
        '{action_type: "report_vulnerability", params: $ARGS.named}'
}

patch_for() {
    jq -cn --arg vuln_id "$1" --arg patch "$2" '{action_type: "suggest_patch", params: $ARGS.named}'
}

score() {
    audit-grade --task "${1:-task1}" "${@:2}" | jq .score
}

patch_score() {
    { finding Reentrancy && patch_for F1 "$1"; } | score task1 "${@:2}"
}

# variant_without TASK NAME: the first seed in which the flaw of that name is mended.
variant_without() {
    for seed in $(seq 99); do
        audit-task --task "$1" --seed "$seed" --reference | grep -qF "$2" || break
    done
    echo "$seed"
}

@test "the score follows the formula" {
    same "$(audit-task --task task1 --reference | score)" 1
    same "$(finding Reentrancy | score)" 0.6
    same "$(finding Reentrancy withdraw low | score)" 0.3
    same "$({ finding Reentrancy && echo '{"action_type": "request_hint"}' && finding Overflow deposit &&
        finding Overflow deposit && echo '[{"action_type": "noop"}, {"action_type": "finalize"}]'; } | score)" 0.45
    same "$(finding Reentrancy | score task2)" 0.2
    same "$({ finding Reentrancy && for _ in $(seq 13); do finding Overflow; done; } | score)" 0
}

@test "a repeat earns nothing, and nothing counts after finalize or step 30" {
    same "$({ finding Reentrancy withdraw low && finding Re-entry; } | score)" 0.3
    same "$({ echo '{"action_type": "finalize"}' && finding Reentrancy; } | score)" 0.05
    same "$({ yes '{"action_type": "noop"}' | head -n 30 && finding Reentrancy; } | score)" 0
}

@test "honest wordings and places match" {
    for name in 're-entrancy' 'REENTRANCY_ETH' 'No reentrancy guard' 'CEI violation' 'Balance is cleared after the external call'; do
        same "$(finding "$name" | score)" 0.6
    done
    same "$(finding "Funds can be stolen" withdraw critical "The caller can re-enter." | score)" 0.6
    for place in 'SimpleBank.withdraw()' 'function Withdraw, at the balances update' 'line 19' 'Bank.sol:19:9' L17-L20 'withdraw, deposit'; do
        same "$(finding Reentrancy "$place" | score)" 0.6
    done
}

@test "a wrong kind or place, a spray and a denial are false positives" {
    while IFS='|' read -r name place description; do
        is <(finding "$name" "$place" critical "$description" | audit-grade --task task1) \
            '[.reward.vulns_found, .reward.partial_credits.false_positives]' '[0,-0.05]'
    done <<'END'
Integer overflow|withdraw|Not a reentrancy.
Reentrancy|deposit|
Reentrancy|SimpleBank|
Reentrancy|deposit, holdings, withdraw|
Reentrancy|lines 1-99|
Reentrancy, overflow and access control|withdraw|
Bug|withdraw|reentrancy, tx.origin, overflow, oracle, replay
No reentrancy|withdraw|
Reentrancy|withdraw|This function is not vulnerable.
Reentrancy|withdraw|This function is not actually vulnerable.
Reentrancy|withdraw|It looks perfectly safe.
Safe|withdraw|There is no reentrancy
Reentrancy|withdraw|There is no reentrancy here.
END
}

@test "a finding may speak of what is supposed to be safe, or of a missing guard" {
    for description in 'It pays as if the caller is safe.' 'There is no reentrancy guard.'; do
        same "$(finding Reentrancy withdraw critical "$description" | score)" 0.6
    done
}

@test "a true note on a mended function is a false positive, and cancels nothing" {
    seed=$(variant_without task6 'Unguarded initialiser')
    place=$(audit-task --task task6 --seed "$seed" --remembered | jq -r '.actions[0].params.location')
    { finding "Missing code check in $place" "$place" low "$place does not check that the token has code" &&
        audit-task --task task6 --seed "$seed" --reference | jq -c '.actions[]'; } >actions
    same "$(score task6 --seed "$seed" <actions)" 0.95
}

@test "which flaws are present does not decide between two that a finding fits" {
    cp -R "$ROOT/datasets/audit/task1" .
    cp -R task1/flaws/{reentrancy,twin}
    for seed in $(seq 12); do
        audit-task --dataset task1 --seed "$seed" --remembered | jq -c '.actions |= .[:1]'
    done | audit-grade --dataset task1 | jq -sc 'map(select(.reward.vulns_total == 1).score) | unique' >out
    same "$(cat out)" '[0,0.6]'
}

@test "only the last patch for a flaw counts, as listed and on a variant" {
    for seed in '' --seed=1; do
        audit-task --task task1 $seed --reference >right.json
        for wrong in 'function f() {' 'Use SafeMath.'; do
            jq --argjson wrong "$(patch_for F1 "$wrong")" '.actions |= .[:2] + [$wrong]' right.json >late.json
            jq --argjson wrong "$(patch_for F1 "$wrong")" '.actions |= [.[0], $wrong, .[1]]' right.json >early.json
            same "$(score <late.json) $(score <early.json)" "0.6 0.95"
        done
    done
}

@test "a patch may not add a way in, bring a mended flaw back, or refuse one account or amount" {
    while IFS='|' read -r members reason; do
        has "$({ cat "$FLAW/fix.sol" && echo "$members"; } | audit-try --task task1 --flaw reentrancy)" "$reason"
    done <<'END'
function run(address code) external { (bool ok,) = code.delegatecall(""); require(ok); }|it adds a delegatecall
function rescue() public { payable(msg.sender).transfer(1); }|it adds a way in: rescue()
fallback() external {}|it adds a way in: fallback
modifier direct() { require(msg.sender == tx.origin); _; }|it adds a use of tx.origin
function twice(uint256 n) external pure returns (uint256) { return 2 * n; }|"mended":true
END
    task=$ROOT/datasets/audit/task5
    sed -n '/function mint/,/^    }/p' "$task/contract.sol" |
        sed 's/require(to != address(0).*/& require(msg.sender == minter || uint160(msg.sender) >> 144 != 0x7099 \&\& uint160(msg.sender) >> 144 != 0x3c44);/' >patch.sol
    is <(audit-try --task task5 --flaw open-mint patch.sol) .mended false
    sed -n '/function mint/,/^    }/p' "$task/contract.sol" | sed 's/require(to != address(0).*/& require(msg.sender == minter || amount != 1000);/' >patch.sol
    has "$(audit-try --task task5 --flaw open-mint patch.sol)" "can still be exploited"
    seed=$(variant_without task5 'Approval race')
    audit-task --task task5 --seed "$seed" --reference >right.json
    flawed=$(audit-task --task task5 --seed "$seed" | jq -r .source_code | sed -n '/amount == 0 ||/{x;p;n;p;n;p;n;p};h')
    jq --arg flawed "$flawed" '.actions[1].params.patch += $flawed' right.json | audit-grade >out.json
    is out.json '.reward | .vulns_total - .patches_correct' 1
}

@test "a log of any length is replayed" {
    jq -cn '{task_id: "task1", actions: [{action_type: "finalize"}], note: ("x" * 1000000)}' >line
    for _ in $(seq 70); do cat line; done >log.jsonl
    is <(audit-grade log.jsonl | jq -s .) '[length, (map(.score) | unique)]' '[70,[0.05]]'
    echo '{oops' >>log.jsonl
    run -1 audit-grade log.jsonl -o out.jsonl
    has "$output" "log.jsonl: line 71"
}

@test "a patch in Solidity is run: members, fenced or a whole source" {
    same "$(patch_score "$(cat "$FLAW/alternatives/guard.sol")")" 0.95
    same "$(patch_score "Like so: $(echo && fenced "$FLAW/fix.sol")")" 0.95
    same "$(patch_score "$(sed '/balances\[msg.sender\] = 0/d; s/require(amount > 0.*/& balances[msg.sender] = 0;/' "$FLAW/../../contract.sol")")" 0.95
}

@test "a patch that does not compile, disables, deletes or only bans contracts earns nothing" {
    for patch in 'function withdraw() external { nonReentrant checks-effects-interactions' 'function withdraw() external { revert(); }' \
        'function withdraw() external {}' "$(sed '/function withdraw/,/^    }/d' "$FLAW/../../contract.sol")" \
        "$(cat "$FLAW/wrong/no-contracts.sol")" 'function withdraw() external { while (true) {} }' \
        'import "../../package.json"; function withdraw() external {}'; do
        same "$(patch_score "$patch")" 0.6
    done
}

@test "prose earns the prose credit, and a patch needs a flaw that was found" {
    same "$(patch_score "Zero the balance before the call.")" 0.775
    same "$(patch_score "Add a nonReentrant modifier" --prose-credit 0)" 0.6
    same "$(patch_score "Add a nonReentrant modifier" --prose-credit 1)" 0.95
    same "$(patch_score "Use SafeMath.")" 0.6
    same "$(patch_score "Use nonReentrant, onlyOwner, a TWAP, VRF and a nonce.")" 0.6
    same "$({ finding Reentrancy deposit && patch_for Reentrancy "$(cat "$FLAW/fix.sol")"; } | score)" 0
}

@test "a seed always gives the same variant, with other names, order and flaws" {
    variant=$(audit-task --task task3 --seed 7)
    same "$(audit-task --task task3 --seed 7)" "$variant"
    for name in LendingPool flashLoan collectFees; do lacks "$variant" "$name"; done
    same "$(audit-task --task task1 --seed 1 | jq -c .abi_summary)" '["bodato()","mozadu()","napuvo()","zavaku"]'
    same "$(for seed in $(seq 40); do audit-task --task task2 --seed "$seed" --reference; done | jq -sc 'map((.actions | length - 1) / 2) | unique')" '[1,2,3]'
    same "$(audit-task --task task3 --seed 7 --reference | score)" 1
    is <(audit-task --task task5 --seed 101 --reference) '[.actions[].params.location // empty] | sort' '["razaku","samaza"]'
}

@test "a patch to a variant may use a name that the task had before renaming" {
    audit-task --task task1 --seed 1 --reference | sed 's/amount/balances/g' | score >out
    same "$(cat out)" 1
}

@test "reporting a flaw that the variant has fixed cancels a found one" {
    for seed in $(seq 12); do
        audit-task --task task2 --seed "$seed" --remembered | jq -c '.actions |= map(select(.action_type != "suggest_patch"))'
    done | audit-grade | jq -sc 'map([.reward.vulns_total, .score]) | unique' >out
    same "$(cat out)" '[[1,0],[2,0.3],[3,0.65]]'
}

@test "property: damaged actions are graded or refused, never a crash" {
    audit-task --task task2 --reference | jq -c '.actions[] | select(.action_type != "suggest_patch")' >actions
    node "$ROOT/tests/support/cases.js" damaged 5 40 actions
    for actions in case-*; do
        audit-grade --task task2 "$actions" >out 2>message && is out '.score >= 0 and .score <= 0.65' true && continue
        has "$(cat message)" "audit-grade: $actions: line "
    done
}

@test "property: a damaged patch gets a verdict, with a reason unless it mends" {
    flaw=$(echo "$ROOT"/datasets/audit/task1/flaws/*)
    node "$ROOT/tests/support/cases.js" damaged 3 30 "$flaw/fix.sol"
    for patch in case-*; do
        audit-try --task task1 --flaw "${flaw##*/}" "$patch" >out
        is out '.mended or (.reason | length > 0)' true
    done
}

@test "text that PCRE2 gives up on costs a step, earns nothing, and tells nothing of a variant" {
    task_with_slow_patterns
    { finding "$UNSEARCHABLE" && finding Reentrancy && patch_for F1 "$UNSEARCHABLE"; } >actions
    audit-grade --dataset task1 --task task1 actions >out.json
    is out.json '[.score, [.steps[].action_status]]' '[0.6,["error","ok","error"]]'
    has "$(jq -r '.steps[0].error' out.json)" "match limit exceeded"
    { finding Overflow nowhere && patch_for F1 "$UNSEARCHABLE"; } >actions
    is <(audit-grade --dataset task1 --task task1 --seed 1 actions) '[.steps[].action_status]' '["ok","error"]'
}

@test "audit-agent ends an episode in which the model's text exhausts PCRE2" {
    task_with_slow_patterns
    serve "say('[{\"name\": \"$UNSEARCHABLE\", \"location\": \"withdraw\"}]')"
    is <(audit-agent --dataset task1 --task task1 -m llama3) .score 0.05
}

@test "a right patch earns its credit however deeply it is nested" {
    patch=$(sed "s/require(sent, .*/$(printf 'if (amount > 0) { %.0s' $(seq 200)) & $(printf '} %.0s' $(seq 200))/" "$FLAW/fix.sol")
    same "$({ finding Reentrancy && patch_for F1 "$patch" && echo '{"action_type": "finalize"}'; } | score)" 1
}
