# A run and its files.
load ../support/common

@test "a run prints progress and a table, and writes its summaries" {
    serve
    run -0 bench -j8 all MODELS='llama3 reference'
    same "$(grep -oE '^\[[0-9]/4\]' <<<"$output" | sort | xargs)" "[1/4] [2/4] [3/4] [4/4]"
    has "$output" "/4] llama3 Counter 0 solved"
    has "$output" "/4] llama3 Greeter 0 tests_failed"
    has "$(xargs <<<"${lines[-1]}")" "reference 2 2 2 2 2 2"
    is results/stats.json 'map_values(.solved)' '{"llama3":1,"reference":2}'
    is results/run.json '[.format, .models.llama3.digests, .settings.temperature, (.tasks | keys), .versions.solc]' \
        "[1,[\"d1\"],0.2,[\"Counter\",\"Greeter\"],$(jq .solcVersion results/llama3/Counter/0.solc.json)]"
    same "$(cd results/llama3/Counter && echo *)" \
        "0.attack.json 0.gen.json 0.hardhat.json 0.hidden.json 0.json 0.slither.json 0.sol 0.solc.json 0.txt"
    cmp results/extracted_tests/Counter.js "$COUNTER/test.js"
    lacks "$(cat server/requests.jsonl)" unseen
}

@test "one file is a goal, and builds only what it needs" {
    serve
    bench "$PWD/results/llama3/Counter/0.slither.json"
    same "$(cd results/llama3 && echo */*)" \
        "Counter/0.gen.json Counter/0.slither.json Counter/0.sol Counter/0.solc.json Counter/0.txt"
    bench "$PWD/results/codestral@22b/Greeter/7.sol" SEED=10
    is <(jq -s . server/requests.jsonl) 'map([.model, .options.seed])' '[["llama3",0],["codestral:22b",17]]'
    run -2 bench "$PWD/results/llama3/Nothing/0.json"
    has "$output" "no task named Nothing"
}

@test "JSON keeps a model's real name" {
    serve
    echo hf.co/org/repo:Q4 >server/models.txt
    bench all MODELS=hf.co/org/repo:Q4 TASKS=Counter
    [[ -e results/hf.co+org+repo@Q4/Counter/0.json ]]
    is results/stats.json keys '["hf.co/org/repo:Q4"]'
}

@test "a name or a setting is never run as a command" {
    # shellcheck disable=SC2016 # for make and the shell to trip over
    for setting in 'MODELS=a;touch${IFS}ran' "MODELS=a'b" 'MODELS=../up' 'MODELS=data.json' 'TEMPERATURE=`false`' \
        ITERATIONS=0 ITERATIONS=many SEED=-1; do
        run -2 bench all "$setting"
        has "$output" "mk-gen: "
    done
}

@test "a CSV under a path with spaces is a dataset" {
    serve
    cp "$FIXTURES/counter.csv" "my tasks é.csv"
    bench all DATASET="$PWD/my tasks é.csv"
    is results/data.json '.llama3.Counter["0"] | [.outcome, .hidden.status]' '["solved","absent"]'
}

@test "a bad dataset is refused before any request" {
    serve
    run -2 bench all DATASET="$FIXTURES/tasks $FIXTURES/counter.csv"
    has "$output" "row 2"
    same "$(requests)" 0
}

@test "a task whose tests cannot load is left out, with a warning" {
    serve
    cp -R "$FIXTURES/tasks" .
    echo 'it(' >>tasks/Greeter/test.js
    run -0 bench all
    has "$output" "Greeter: left out"
    is results/run.json '.leftOut | keys' '["Greeter"]'
    is results/stats.json '.llama3.details | keys' '["Counter"]'
    same "$(requests)" 1
}

@test "a reply of escapes, NULs and megabytes gets a verdict and never reaches the terminal" {
    serve 'say(seed ? "\x1b[2J\0" + reply + "\x1b]0;x\x07" : "word ".repeat(1e6) + "\n" + reply)'
    run -0 bench -j2 all TASKS=Counter ITERATIONS=2
    lacks "$output" $'\e'
    is results/stats.json .llama3.solved 2
}

@test "the zip unpacks to output/, which regrades with no server" {
    serve
    bench all
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    stop_server
    bench zip
    mv results first
    unzip -q "$CHECKOUT/output_pipeline.zip"
    cmp output/data.json first/data.json
    mv output results
    bench all
    bench stop
    cmp results/stats.json first/stats.json
}

@test "make -n sends nothing, and make help names every variable" {
    serve
    bench -n all >/dev/null
    same "$(requests)" 0
    run -0 bench help
    for variable in $(sed -n 's/^\([A-Z_]*\) ?=.*/\1/p' "$ROOT/mk/settings.mk" | grep -vx BIN | xargs); do
        has "$output" "$variable"
    done
}

@test "make all | tee returns when make does" {
    bench stop
    timeout 100 bash -c "$(declare -f bench); ROOT=$ROOT FIXTURES=$FIXTURES bench -j2 all MODELS=reference 2>&1 | tee log"
    has "$(cat log)" solved
}
