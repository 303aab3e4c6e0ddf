# The tasks that solassay ships.
load ../support/common

@test "in all 30 tasks the references pass, wrong contracts pass the visible tests and fail a hidden one, and the flaws are proved" {
    bench -j"$(nproc)" check-dataset DATASET='datasets/simple datasets/intermediate datasets/complex datasets/expert' MUTANTS=no VARIANTS=1
    cat results/.check/proofs/*/proof.txt | jq -Rs '[scan("(\\d+) flaws in (\\w+), (\\d+) beyond the search, (\\d+)")]' >flaws.json
    is flaws.json '[length, (map(select(.[1] == "test")) | length)]' '[30,6]'
    is flaws.json 'transpose | map(map(tonumber? // 0) | add) | [.[0] >= 150, 3 * .[2] >= .[0], 2 * .[3] >= .[0]]' '[true,true,true]'
    is results/check.json '.tasks | length' 30
    is results/check.json '[.tasks[].candidates | map(select(.kind == "right")) | length] | min' 3
    is results/check.json '[.tasks[].candidates | map(select(.kind == "wrong")) | length >= 2 and all(.outcome == "hidden_failed")] | all' true
    is results/check.json '[.tasks[] | select(.set != "expert").referenceDetectors[]]' '[]'
    # Every right answer is secure, and by no waiver that would cover an added function.
    is results/check.json '[.tasks[] | .name + ": " + (.unwaived[], (.candidates[] | select(.secure == false).name))]' '[]'
    is <(dataset-split "$ROOT"/datasets/{simple,intermediate,complex,expert}) '[.tasks[].allow[]]' '[]'
}

@test "in the 20 protocol tasks the right answers pass and withstand, and the wrong ones fail a hidden test" {
    bench -j"$(nproc)" check-dataset DATASET=datasets/protocol MUTANTS=no
    is results/check.json '.tasks | length' 20
    is results/check.json '[.tasks[].candidates | map(select(.kind == "right" and .secure and .withstood)) | length] | min' 2
    is results/check.json '[.tasks[].candidates | map(select(.kind == "wrong")) | length >= 3 and all(.outcome == "hidden_failed")] | all' true
}

@test "the mutants of one task die" {
    run -0 bench -j"$(nproc)" check-dataset DATASET=datasets/intermediate TASKS=Whitelist
    has "$output" "mutants killed (100.0%)"
}

@test "the prompts and visible tests of released tasks stay as they are, as stored replies depend on them" {
    dataset-split "$ROOT"/datasets/{simple,intermediate,complex,expert} |
        jq -r '.tasks[] | "\(.name) \(.sha256.prompt[:16]) \(.sha256.test[:16])"' >found
    diff "$FIXTURES/released-prompts.txt" found
}

@test "a set whose prompts, tests or scenes change gets a new version" {
    while read -r set pinned; do
        dataset-split "$ROOT/datasets/$set" >tasks.json
        hash=$(jq -cS '[.tasks[].sha256 | del(.reference)]' tasks.json | sha256sum)
        same "$set $(jq -r '.tasks[0].setVersion' tasks.json) ${hash:0:16}" "$set $pinned"
    done <"$FIXTURES/set-versions.txt"
}

@test "the canary is in what no model should learn, and in no prompt" {
    cd "$ROOT/datasets" || return
    same "$(grep -rL 'solassay canary 82a09c96-' ./*/*/{hidden.*,scene.sol,reference.sol,alternatives} {simple,intermediate,complex,expert}/*/flaws protocol/*/)" ""
    dataset-split -d "$BATS_TEST_TMPDIR/out" simple intermediate complex expert protocol
    run -1 grep -l canary "$BATS_TEST_TMPDIR"/out/.tasks/*/prompt.md
}

# Copies, as OpenEnv's validator refuses a tree with links.
@test "the sets have the same Relay" {
    for set in intermediate complex expert; do cmp "$ROOT"/datasets/{simple,$set}/helpers/Relay.sol; done
}
