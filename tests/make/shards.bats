# Shards of one run, side by side in one results folder.
load ../support/common

@test "shards at once share the samples out, each on its own server, and make all only merges" {
    serve 'await sleep(50); if (seed === 1) say("No.")'
    settings=(ITERATIONS=4 'MODELS=llama3 gemma' REPAIR=1)
    bench -j4 all "${settings[@]}" RESULTS="$PWD/whole"
    asked=$(requests)
    hosts=("$OLLAMA_HOST" "http://$OLLAMA_HOST" "$OLLAMA_HOST/")
    for i in 0 1 2; do
        bench -j4 all "${settings[@]}" SHARD=$i/3 OLLAMA_HOST="${hosts[i]}" >"log-$i" 2>&1 &
        shards+=($!)
    done
    for shard in "${shards[@]}"; do wait "$shard"; done
    same "$(grep -ch '^\[' log-? | xargs)" "6 5 5"
    lacks "$(cat log-?)" Waiting
    same "$(requests)" $((2 * asked))
    [[ ! -e results/stats.json ]]
    stop_server
    touch merging
    bench all "${settings[@]}"
    same "$(changed_since merging)" "data.json run.json stats.json"
    cmp results/stats.json whole/stats.json
}

@test "a shard is a fixed share, may be empty, and leaves the rest to make all" {
    serve
    bench all ITERATIONS=2 SHARD=1/2
    same "$(cd results && echo llama3/*/?.json)" "llama3/Counter/1.json llama3/Greeter/1.json"
    same "$(bench status ITERATIONS=2 SHARD=1/2)" "2 samples: 2 done, 0 pending, 0 failed"
    bench all ITERATIONS=2 SHARD=7/8
    bench -n all ITERATIONS=2 SHARD=0/2
    same "$(requests)" 2
    bench all ITERATIONS=2
    same "$(requests)" 4
    is results/stats.json .llama3.samples 4
}

@test "a shard with other settings waits, so that no reply is filed under the wrong ones" {
    serve 'while (!process.mainModule.require("fs").existsSync("go")) await sleep(20)'
    bench all ITERATIONS=2 TASKS=Counter SHARD=0/2 &
    first=$!
    eventually test -s server/requests.jsonl
    bench all ITERATIONS=2 TASKS=Counter SHARD=1/2 TEMPERATURE=0.9 2>said &
    second=$!
    eventually grep -q Waiting said
    touch go
    wait "$first"
    wait "$second"
    bench all ITERATIONS=2 TASKS=Counter TEMPERATURE=0.9
    same "$(jq .request.temperature results/llama3/Counter/?.gen.json | xargs)" "0.9 0.9"
}

@test "a mistyped shard is refused" {
    for shard in 2/2 1 0/0 -1/2 a/b '0/2;touch x'; do
        run -2 bench all SHARD="$shard"
        has "$output" "write i/n, with i from 0 to n-1"
    done
    run -2 bench slurm SHARDS=many
    has "$output" "write i/n"
    run -2 bench audit SHARD=0/2
    [[ ! -e results ]]
}
