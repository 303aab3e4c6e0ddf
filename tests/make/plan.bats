# results/Makefile, and what must not sway a plan.
load ../support/common

# again FOLDER ARGUMENT...: the plan in that folder, with no variables.
again() {
    env -u OLLAMA_HOST make -C "$ROOT" --no-print-directory -f "$PWD/$1/Makefile" "${@:2}" 3>&-
}

@test "the Makefile shows the graph, and alone makes what was deleted" {
    serve 'if (seed === 1 && body.messages.length === 1) say("No.")'
    bench -j4 all ITERATIONS=2 MODELS='llama3 mender' mender.model=llama3 mender.repair=1
    has "$(cat results/Makefile)" "/llama3/Counter/,0 1)"
    has "$(cat results/Makefile)" "%.json: %.sol %.solc.json %.slither.json %.hardhat.json %.hidden.json"
    cp -R results right
    stop_server
    rm -r results/llama3/Counter/0.solc.json results/mender/Greeter results/mender/Counter/1.r1.json results/stats.json
    has "$(again results -n)" "results/llama3/Counter/0.sol -o"
    [[ ! -e results/stats.json ]]
    again results "$PWD/results/llama3/Counter/0.slither.json"
    [[ -e results/llama3/Counter/0.slither.json && ! -e results/llama3/Counter/0.json ]]
    again results -j8
    diff -r -x .run -I '"graded"' results right
}

@test "the Makefile finishes a run on its server, and regrades a copy in its place" {
    serve 'if (seed === 8) json(400, { error: "boom" })'
    run -2 bench -k all TASKS=Counter ITERATIONS=2 SEED=7 OLLAMA_HOST="$OLLAMA_HOST"
    serve
    OLLAMA_HOST=none://other make -C "$ROOT" -f "$PWD/results/Makefile" 3>&-
    is <(jq -s . server/requests.jsonl) 'map(.options.seed)' '[7,8,8]'
    cp -R results copy
    echo 'it("is new", () => { throw new Error("no"); });' >>tasks/Counter/hidden.js
    again copy
    same "$(jq .llama3.solved results/stats.json copy/stats.json | xargs)" "2 0"
}

@test "a setting stays text in the Makefile" {
    cp -R "$FIXTURES/tasks" "it's \$(HOME) #1\\#"
    mk-gen --run=make --models reference --dataset "it's \$(HOME) #1\\#" 3>&-
    rm results/stats.json
    make -f results/Makefile 3>&-
    is results/stats.json .reference.solved 2
}

@test "dataset-split and mk-gen pipe into a Makefile that runs" {
    dataset-split -d results --tasks Greeter "$FIXTURES/tasks" | mk-gen --models reference --iterations 2 >piped.mk
    [[ ! -e results/Makefile ]]
    make -f piped.mk 3>&-
    is results/stats.json '.reference | [.samples, .solved]' '[2,2]'
}

@test "in a folder of the user's own, a run and make clean leave the user's files" {
    mkdir -p mine/{audit/2025/q1,notes/2025,extracted_tests,reference/Counter} && cd mine
    for file in Makefile summary.md audit/report.md audit/2025/q1/1.json notes/2025/1.{txt,json} \
        extracted_tests/mine.js reference/Counter/7.txt; do
        echo "# mine" >"$file"
    done
    cp -R . ../before
    for goal in all audit; do
        dataset=$([[ $goal == all ]] && echo "$COUNTER" || echo datasets/audit/task1)
        make -f "$ROOT/Makefile" "$goal" RESULTS=. MODELS=reference DATASET="$dataset" SEEDS=1 REPAIR=1 3>&-
    done
    is stats.json .reference.solved 1
    rm stats.json
    make -f .run/bench/Makefile 3>&-
    is stats.json .reference.solved 1
    make -f "$ROOT/Makefile" clean RESULTS=. 3>&-
    diff -r -x .run . ../before
}

@test "the environment cannot set what is internal" {
    export FILES=x TASK=x PLAYER=x PART=x OWN=x PLAN=x SHOW_TABLE='' samples=x task=x ask=x planned=x own=x
    run -0 bench all MODELS=reference
    has "$output" PerfectContract
    run -0 bench check-dataset TASKS=Counter MUTANTS=no
    has "$output" "ok    Counter"
    run -0 bench audit MODELS=reference DATASET=datasets/audit TASKS=task1 SEEDS=1
    has "$output" "reference task1 1 1"
}

@test "make -n plans a thousand tasks" {
    mkdir tasks
    for name in AFairlyLongNameOfATask{1..1000}; do ln -s "$FIXTURES/tasks/Greeter" "tasks/$name"; done
    bench -j2 -n all DATASET="$PWD/tasks/*" >commands
    same "$(grep -c ollama-gen commands)" 1000
    [[ ! -e results ]]
}
