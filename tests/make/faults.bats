# What our machinery or the server gets wrong is never scored, and loses nothing.
load ../support/common

@test "a server error leaves no verdict and fails the run, which the next make completes" {
    for fault in 'json(500, { error: "boom" })' 'json(404, { error: "model llama3 not found" })' \
        'piece(reply), await drop()' 'piece(reply), line({ error: "runner died" }), response.end()'; do
        rm -rf results
        serve "$fault"
        run -2 bench all TASKS=Counter
        same "$(find results -name '*.json' -path '*llama3*')" ""
        [[ ! -e results/stats.json ]]
        has "$(bench status)" "2 samples: 0 done, 1 pending, 1 failed"
        serve
        bench all TASKS=Counter
        is results/stats.json .llama3.solved 1
        same "$(bench status)" "2 samples: 1 done, 1 pending, 0 failed"
    done
}

@test "with -k, one failing sample holds up no other" {
    serve 'if (seed === 0 && body.model === "llama3" && prompt.includes("Counter")) json(500, { error: "boom" })'
    run -2 bench -k -j2 all ITERATIONS=3 MODELS='llama3 gemma'
    run -0 bench status ITERATIONS=3 MODELS='llama3 gemma'
    has "$output" "12 samples: 11 done, 0 pending, 1 failed"
    has "$output" "llama3 Counter 0: ollama-gen: llama3: HTTP 500: boom"
}

@test "a missing model or a dead server is said once, before anything is asked" {
    serve
    run -2 bench -j8 all MODELS='llama3 phi' ITERATIONS=4
    same "$(grep -c 'ollama pull phi' <<<"$output")" 1
    same "$(requests)" 0
    stop_server
    run -2 bench -k -j8 all MODELS='llama3 gemma' ITERATIONS=4
    same "$(grep -c '^ollama-gen' <<<"$output")" 1
    has "$output" "ollama serve"
}

asked_at_least() {
    (($(requests) >= $1))
}

@test "after Ctrl-C or kill -9 at any point, make finishes alike and pays for no reply twice" {
    serve 'await sleep(30)'
    bench -j4 all ITERATIONS=6 RESULTS="$PWD/calm"
    : >server/requests.jsonl
    mkdir -p results/.replies
    set -m
    for round in 1 2 3 4 5 6 7 8; do
        bench -j4 all ITERATIONS=6 &
        # The first rounds stop the planning; each later one, a sample further on.
        ((round < 3)) || eventually asked_at_least $((round * 2 - 5))
        sleep "0.0$((round * 7 % 10))"
        kill -"$( ((round % 2)) && echo INT || echo KILL)" -- -$! || true
        wait $! || true
        flock results/.run/lock true || true
        # Each stored reply, with how often it had been asked for by then.
        find results/.replies -type f ! -name '*.*' -exec cat {} + | jq -c --slurpfile asked server/requests.jsonl \
            '[.request.seed, .messages] as $key | {$key, n: [$asked[] | select([.options.seed, .messages] == $key)] | length}' >>stored
    done
    set +m
    bench -j4 all ITERATIONS=6
    cmp results/stats.json calm/stats.json
    same "$(jq -s --slurpfile asked server/requests.jsonl \
        'length > 0 and all(.key as $key | .n == ([$asked[] | select([.options.seed, .messages] == $key)] | length))' stored)" true
}

@test "a reply outlives the target that make deletes" {
    serve
    bench "$PWD/results/llama3/Counter/0.gen.json"
    rm -r results/llama3
    bench all TASKS=Counter
    same "$(requests)" 1
}
