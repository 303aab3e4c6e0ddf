load ../support/common

@test "every shipped audit task is proved, with a variant" {
    run -0 bench -j"$(nproc)" check-dataset DATASET=datasets/audit VARIANTS=1
    same "$(grep -c '^ok' <<<"$output")" 10
    for task in $(seq 2 10); do
        (($(sed '/^interface/,/^}/d' "$ROOT/datasets/audit/task$task/contract.sol" | grep -c '^    function') >= 8))
    done
}

@test "a task with a telling comment, a fix that is none or toothless behaviour tests falls short" {
    mkdir mine && cp -R "$ROOT/datasets/audit/task1" mine/Bank
    sed -i 's|require(sent, "not sent");|& // unsafe|' mine/Bank/contract.sol
    echo 'it("passes", () => {});' >mine/Bank/behaviour.js
    run -2 bench check-dataset DATASET="$PWD/mine"
    has "$output" "a comment may give an answer away"
    has "$output" "disabling withdraw() earns credit"
    echo 'function holdings() external view returns (uint256) { return 1; }' >mine/Bank/flaws/reentrancy/fix.sol
    run -3 audit-check mine
    has "$output" "the exploit of reentrancy still works"
}

@test "make audit plays models by tasks by seeds once, and prints a table" {
    serve 'say(prompt.includes("Fix this") ? "No idea." : JSON.stringify([{ name: "Reentrancy", severity: "critical", location: "withdraw" }]))'
    settings=(DATASET=datasets/audit TASKS=task1 'MODELS=codestral:22b reference')
    run -0 bench -j2 audit "${settings[@]}" SEEDS='listed 1'
    has "$(tr -s ' ' <<<"$output")" $'codestral:22b listed 1 1 0.650 0.09 to 0.97\ncodestral:22b variants 1 1 0.000'
    has "$(tr -s ' ' <<<"$output")" "reference variants 1 1 1.000"
    run -0 bench audit "${settings[@]}" SEEDS='listed 1 2'
    same "$(grep -c ' task1 ' <<<"$output") $(requests)" "2 6"
    run -2 bench audit "${settings[@]}" SEEDS=-1
}

@test "make audit gives each alias its own server and settings, and counts a repeat once" {
    serve 'say("[]")'
    echo 'Be wary.' >system.md
    run -0 bench audit DATASET=datasets/audit TASKS=task1 SEEDS='1 1' SEED=5 MODELS='one two one codestral:22b' \
        one.model=m two.model=m "one.host=$OLLAMA_HOST/a" "two.host=$OLLAMA_HOST/b" \
        "codestral@22b.host=$OLLAMA_HOST/c" "codestral@22b.system=$PWD/system.md" codestral@22b.think=false
    is <(jq -s . server/requests.jsonl) 'map([.url, .options.seed, .think, .messages[0].role])' \
        '[["/a/api/chat",5,null,"user"],["/b/api/chat",5,null,"user"],["/c/api/chat",5,false,"system"]]'
    same "$(tr -s ' ' <<<"$output" | grep -c ' variants 1 1 ')" 3
    rm results/audit/two/task1/1.json
    make -C "$ROOT" -f "$PWD/results/audit/Makefile" 3>&-
    same "$(jq -r .model results/audit/two/task1/1.json) $(requests)" "two 3"
}
