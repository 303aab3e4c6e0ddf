load ../support/common

line() {
    jq -cn --arg model "$1" --arg task "$2" --arg text "$3" '{model: $model, task_id: $task, completion: $text}'
}

@test "JSON Lines are graded with no server, and make all asks for none of them" {
    { line llama3 Counter "$(cat "$COUNTER/reference.sol")" && line gemma Greeter "No." &&
        line llama3 Counter error; } >replies.jsonl
    bench -j2 import FROM="$PWD/replies.jsonl"
    is results/data.json 'map_values(map_values(map(.outcome)))' '{"llama3":{"Counter":["solved","no_code"]},"gemma":{"Greeter":["no_code"]}}'
    is results/run.json .models.llama3.imported 2
    { printf '\xef\xbb\xbf' && sed 's/$/\r\n/' replies.jsonl; } >"saved é.jsonl"
    same "$(bench import FROM="$PWD/saved é.jsonl" 2>&1)" ""
    serve
    bench all ITERATIONS=2
    same "$(requests)" 2
    lacks "$(cat server/requests.jsonl)" Counter
}

@test "Orange's data.json keeps its iterations, and its errors are skipped with a warning" {
    jq -n --rawfile right "$COUNTER/reference.sol" '{"codestral:22b": {Counter: {
        "0": {response: "error"}, "1": {response: $right, promptInfos: {eval_count: 9, context: [1]}, slither: {}},
        "2": {response: "contract Counter {", promptInfos: {done_reason: "length"}}}}}' >data.json
    run -0 bench import FROM="$PWD/data.json" DATASET="$FIXTURES/counter.csv"
    has "$output" 'skipped 1 entries whose response is "error"'
    is results/data.json '.[].Counter | map_values([.outcome, .promptInfos.eval_count])' '{"1":["solved",9],"2":["cut_off",null]}'
}

@test "an import overwrites no reply" {
    serve
    bench all TASKS=Counter
    line llama3 Counter "No." >replies.jsonl
    run -0 bench import FROM="$PWD/replies.jsonl"
    has "$output" "1 replies were not imported"
    is results/stats.json .llama3.solved 1
}

@test "a bad line is named, and nothing is stored" {
    for bad in '{"model": "m"' '{"model": "m", "task_id": "Counter", "completion": null}' \
        "$(line m Absent x)" "$(line ../m Counter x)" "$(line reference Counter x)" $'"caf\xe9"'; do
        { line llama3 Counter x && echo "$bad"; } >replies.jsonl
        run -2 bench import FROM="$PWD/replies.jsonl"
        has "$output" "replies.jsonl: line 2"
        [[ ! -e results/.replies ]]
    done
    { line m Counter x && line m Absent x; } >replies.jsonl
    bench import FROM="$PWD/replies.jsonl" TASKS=Counter
    run -2 bench import FROM="$PWD/replies.jsonl" DATASET=
    has "$output" "DATASET="
}

@test "an import takes finish_reason, usage, solution and MODEL=, and claims nothing else" {
    jq -cn --rawfile right "$COUNTER/reference.sol" '{task_id: "Counter"} | .solution = $right,
        . + {completion: "contract Counter {", finish_reason: "length"}, . + {completion: "", finish_reason: "network_error"},
        . + {model: "m@1", solution: $right, usage: {prompt_tokens: 7, completion_tokens: 9}}' >replies.jsonl
    run -2 bench import FROM="$PWD/replies.jsonl"
    has "$output" "line 1: names no model; give one with MODEL="
    run -0 bench import FROM="$PWD/replies.jsonl" MODEL=plain SEED=4
    has "$output" "skipped 1 entries"
    is results/stats.json 'map_values([.solved, .outcomes.cut_off, .tokens.reply])' '{"plain":[1,1,null],"m@1":[1,0,9]}'
    is results/run.json '[.settings.temperature, (.models.plain | .api, .temperature, .maxTokens, .seed)]' '[null,null,null,null,4]'
}
