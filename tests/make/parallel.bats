load ../support/common

@test "requests in flight stay within GEN_JOBS, and each model is loaded once" {
    serve 'await sleep(100); say("No.")'
    bench -j64 all MODELS='llama3 gemma codestral:22b' ITERATIONS=4 GEN_JOBS=3
    is <(jq -s . server/requests.jsonl) 'map(.inFlight) | max' 3
    same "$(jq -r .model server/requests.jsonl | uniq | xargs)" "llama3 gemma codestral:22b"
}

@test "grading goes on while replies are awaited" {
    serve 'while (seed === 3 && !read("../results/llama3/Counter/0.json")) await sleep(20)'
    bench -j8 all TASKS=Counter ITERATIONS=4 TIMEOUT=120
    is results/stats.json .llama3.solved 4
}

@test "results depend neither on -j nor on the order of samples" {
    serve 'say(reply.replace(...[["", ""], ["+= 1", "+= 2"], ["msg.sender ==", "tx.origin =="], ["count = 0", "revert()"]][seed]))'
    bench -j1 all ITERATIONS=4
    mv results first
    bench stop
    for seed in 3 2 1 0; do bench "$PWD/results/llama3/Counter/$seed.json"; done
    bench -j64 all ITERATIONS=4
    is results/data.json '[.llama3.Counter[].outcome] | join(" ")' '"solved tests_failed hidden_failed hidden_failed"'
    cmp results/data.json first/data.json
}

@test "runs at once, in one checkout or two, corrupt nothing and share replies" {
    serve 'await sleep(20)'
    copy_checkout "$PWD/checkout"
    cp -R "$FIXTURES/tasks" .
    bench -j4 all ITERATIONS=3 &
    first=$!
    bench -j4 all ITERATIONS=3 &
    second=$!
    CHECKOUT=$PWD/checkout bench -j4 all ITERATIONS=3 RESULTS="$PWD/other"
    wait "$first"
    wait "$second"
    CHECKOUT=$PWD/checkout bench stop
    cmp results/data.json other/data.json
    is results/stats.json '.llama3 | [.samples, .solved]' '[6,3]'
    same "$(requests)" 12
    is <(jq -s . server/requests.jsonl) 'map(.inFlight) | max' 2
}
