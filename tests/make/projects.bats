# Tasks inside projects: making them, their contexts, and replies that complete a skeleton.
# shellcheck disable=SC2016 # Markdown's backticks, and the agents' own shell
load ../support/common

# Making a task takes several compilations, so the tests share one.
setup_file() {
    make -C "$ROOT" --no-print-directory new-task FROM="$FIXTURES/shop" DATASET="$BATS_FILE_TMPDIR/tasks" \
        >"$BATS_FILE_TMPDIR/made" 2>&1 3>&-
}

with_till() {
    mkdir -p tasks
    cp -R "$BATS_FILE_TMPDIR/tasks/Till" tasks
}

# grade REPLY...: the benchmark of these replies to the one task; prints their outcomes.
grade() {
    local seed=0 reply
    for reply; do printf '%s\n' "$reply" >"reply$seed" && seed=$((seed + 1)); done
    bench -j2 all MODELS=bot "bot.command=cat $PWD/reply\$\$SOLASSAY_SEED" ITERATIONS=$# >&2
    jq -r '[.bot[][].outcome] | join(" ")' results/data.json
}

RING='function ring(uint256 price) external { require(price > 0, "no sale"); takings += price - price / 10; }'
EMPTY='function empty() external onlyOwner { delete takings; }'

@test "a project's files become tasks that stand alone, and what is left out is listed" {
    made=$(cat "$BATS_FILE_TMPDIR/made")
    has "$made" "Till: 3 hidden tests from 1 files"
    has "$(grep test_Outdated <<<"$made")" "the original fails it"
    has "$(grep test_OnMainnet <<<"$made")" "needs the network"
    has "$made" "src/Sign.sol: no task: no test reaches it"
    has "$made" "src/Bell.sol: no task: its tests pass even with its functions' bodies removed"
    with_till
    run -1 grep -rE "a-secret-key|$FIXTURES" tasks
    cmp tasks/Till/reference.sol "$FIXTURES/shop/src/till/Till.sol"
    bench -j2 all MODELS=reference
    is results/data.json '.reference.Till["0"].outcome' '"solved"'
    run -2 bench new-task FROM="$FIXTURES/shop/src/till/Till.sol"
    has "$output" "exists already"
}

@test "the prompt shows what an answer needs, and neither the answer nor a hidden test" {
    with_till
    prompt=$(dataset-split -d out tasks >/dev/null && cat out/.tasks/Till/prompt.*)
    for needed in src/till/Till.sol 'less a tenth for tax' '"no sale"' 'msg.sender == owner' 'function tenth'; do
        has "$prompt" "$needed"
    done
    for unseen in 'price > 0' 'amount / 10' Stranger test_ Bell; do lacks "$prompt" "$unseen"; done
    bench all MODELS=bot "bot.command=find . -type f >$PWD/seen; cat src/till/Till.sol >>$PWD/seen"
    has "$(cat seen)" ./src/Owned.sol
    run -1 grep -E 'price > 0|Stranger|t\.sol|reference' seen
}

@test "a reply is the whole file, the contract alone or only the functions, and one check less fails" {
    with_till
    same "$(grade "$(fenced tasks/Till/reference.sol)" \
        "$(fenced <<<"contract Till is Owned { uint256 public takings; $RING $EMPTY }")" \
        "$(fenced <<<"$RING") and $(echo && fenced <<<"$EMPTY")" \
        "$RING $EMPTY" \
        "$(fenced <<<"$RING ${EMPTY/onlyOwner/}")" \
        "$(fenced <<<"${RING/price > 0/true} $EMPTY")" \
        "$(fenced <<<"$RING")" \
        "I would rather not.")" \
        "solved solved solved solved hidden_failed hidden_failed hidden_failed no_code"
}

@test "corrections count, and tests, examples, quoted files and renamed parameters do no harm" {
    with_till
    sed -i 's|^\( *\)function ring|\1/// @param price Before tax.\n&|' tasks/Till/skeleton.sol
    functions=$(fenced <<<"$RING $EMPTY")$'\n'
    same "$(grade "$(sed 's/price > 0/true/' tasks/Till/reference.sol | fenced)"$'\nOr rather:\n'"$(fenced <<<"$RING")" \
        "${RING//price/amount} $EMPTY" \
        "$functions$(fenced <<<'import "forge-std/Test.sol"; contract TillTest is Test { Till till; }')" \
        "$functions$(fenced <<<'contract Example is Till {}')" \
        "$(fenced tasks/Till/reference.sol)"$'\nIt builds on:\n'"$(fenced tasks/Till/context/src/Owned.sol)")" \
        "solved solved solved solved solved"
}

@test "findings count only in the reply's file" {
    with_till
    same "$(grade "$RING $EMPTY" "$RING $EMPTY function end() external { selfdestruct(payable(msg.sender)); }")" "solved solved"
    is results/bot/Till/0.slither.json '[.findings[] | select(.check == "suicidal")] | length' 0
    is results/bot/Till/1.slither.json '[.findings[] | select(.check == "suicidal")] | length' 1
}

@test "a reply imports nothing but the context" {
    with_till
    local path replies=()
    for path in ../../../reference.sol "$PWD/tasks/Till/reference.sol" reference.sol sums/../../../../reference.sol \
        test/Stranger.sol ../../../hidden/test/Stranger.sol; do
        replies+=("$(sed "3a import \"$path\" as Loot;" tasks/Till/reference.sol | fenced)")
    done
    same "$(grade "${replies[@]}" | xargs -n1 | uniq -c | xargs)" "6 compile_error"
}

@test "check-dataset says how far to trust a made task" {
    with_till
    bench -j2 check-dataset
    is results/check.json '.tasks[0] | [.hiddenTests, .mutants.killed > 4, (.candidates[] | .outcome)]' \
        '[3,true,"solved","hidden_failed","hidden_failed"]'
}

@test "a Hardhat project's file becomes a task with its TypeScript tests and its packages" {
    cp -R "$FIXTURES/jar" jar
    mkdir jar/node_modules
    cp -R "$ROOT/hardhat_test_env/node_modules/@openzeppelin" jar/node_modules
    mkdir tasks
    bench new-task FROM="$PWD/jar/contracts/Jar.sol"
    rm -r jar
    same "$(grade "$(fenced tasks/Jar/reference.sol)" "$(grep -v require tasks/Jar/reference.sol | fenced)")" "solved hidden_failed"
    is results/bot/Jar/0.solc.json .solcVersion '"0.8.24"'
}

@test "a Governor fits only with the optimizer, which a context or OPTIMIZE turns on" {
    mkdir tasks
    cp -R "$FIXTURES/Council" tasks
    outcome() {
        bench "$PWD/results/reference/Council/0.hardhat.json" MODELS=reference "$@" >&2
        jq -r .status results/reference/Council/0.hardhat.json
    }
    same "$(outcome IMPORTS=openzeppelin)" failed
    same "$(outcome IMPORTS=openzeppelin OPTIMIZE=200)" passed
    mkdir -p tasks/Council/context/lib
    cp -R "$ROOT/hardhat_test_env/node_modules/@openzeppelin/contracts" tasks/Council/context/lib/oz
    printf '[profile.default]\noptimizer = true\nremappings = ["@openzeppelin/contracts/=lib/oz/"]\n' >tasks/Council/context/foundry.toml
    same "$(outcome)" passed
}

@test "VIA_IR compiles what is too deep for the stack without it" {
    names=$(printf 'uint256 %s, ' {a..q})
    counter_with "function sum(${names%, }) external pure returns (uint256) { return $(echo {a..q} | tr ' ' +); }" >deep.sol
    is <(sol-compile deep.sol) .status '"error"'
    bench all TASKS=Counter MODELS=bot "bot.command=cat $PWD/deep.sol" VIA_IR=yes OPTIMIZE=200
    is results/bot/Counter/0.solc.json .status '"compiled"'
}
