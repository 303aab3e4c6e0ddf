# Scripted servers that behave as hosted models are known to.
load ../support/common

hosted() {
    bench API=openai TASKS=Counter "$@"
}

sent() {
    is <(jq -s . server/requests.jsonl) "$1" "$2"
}

REASONING='const param = ["max_tokens", "temperature"].find((field) => field in body);
    if (param) json(400, { error: { param, code: "unsupported_parameter", message:
        "Unsupported parameter: " + param + ". Use max_completion_tokens, and a seed if you like." } })'

@test "a reasoning model's refusals are learnt once for the run, said, and recorded" {
    serve "$REASONING"
    run -0 hosted -j8 all ITERATIONS=6
    same "$(grep -c refuses <<<"$output")" 2
    sent '[length, (.[-1] | .max_completion_tokens, .temperature), (map(.seed) | unique | length)]' '[8,4096,null,6]'
    is results/llama3/Counter/0.gen.json '[.sent, .request.temperature]' \
        '[{"model":"llama3","stream":false,"seed":0,"max_completion_tokens":4096},0.2]'
    is results/run.json '.models.llama3 | [.temperature, .adapted]' '[null,{"max_tokens":"max_completion_tokens","temperature":null}]'
    is results/stats.json .llama3.solved 6
    mk-gen --clean
    run -0 hosted all TEMPERATURE=0.2
    has "$output" "made without TEMPERATURE"
    same "$(requests)" 8
}

@test "Mistral's, Gemini's and Anthropic's refusals cost only the field that they name" {
    while IFS='|' read -r field status error; do
        rm -rf results
        serve "if ('$field' in body) json($status, $error)"
        hosted all
        is results/stats.json .llama3.solved 1
        is results/run.json .models.llama3.adapted "{\"$field\":null}"
    done <<'END'
seed|422|{ object: "error", message: { detail: [{ type: "extra_forbidden", loc: ["body", "seed"], msg: "Extra inputs are not permitted", input: body }] } }
seed|400|[{ error: { code: 400, message: 'Invalid JSON payload received. Unknown name "seed": Cannot find field.' } }]
temperature|400|{ error: { type: "invalid_request_error", message: "`temperature` is deprecated for this model." } }
END
}

@test "a field that the user set is never dropped, and none leaves it out" {
    serve "$REASONING"
    run -2 hosted -k -j4 all ITERATIONS=3 TEMPERATURE=0.7 MAX_TOKENS=900
    same "$(grep -c 'refuses temperature, which you set; change TEMPERATURE' <<<"$output")" 1
    [[ ! -e results/stats.json ]]
    serve 'say("reply " + count)'
    hosted all ITERATIONS=2 llama3.temperature=none llama3.seed=none MAX_TOKENS=none TOP_P=0.5 THINK=xhigh \
        'llama3.extra={"top_k": 20, "stop": ["a  #b"]}'
    sent '.[-1] | del(.messages, .url, .headers, .inFlight, .at)' \
        '{"model":"llama3","stream":false,"top_p":0.5,"reasoning_effort":"xhigh","top_k":20,"stop":["a  #b"]}'
    is results/data.json '[.llama3.Counter[].response] | unique | length' 2
    bench all TASKS=Counter NUM_CTX=none TOP_P=1 'EXTRA={"options": {"top_k": 3}}'
    sent '.[-1].options' '{"temperature":0.2,"top_p":1,"seed":0,"num_predict":4096,"top_k":3}'
}

@test "every finish reason gets the right verdict, or none" {
    while IFS='|' read -r script expected; do
        rm -rf results
        serve "$script"
        run hosted all
        same "$status $(jq -r '[.outcome, .refusal // empty] | join(": ")' results/llama3/Counter/0.json || echo none)" "$expected"
    done <<'END'
say(reply.slice(0, 200), { finish: "model_length" })|0 cut_off
say(reply.slice(0, 200), { finish: "model_context_window_exceeded" })|0 cut_off
complete({ content: null, refusal: "I cannot." })|0 refused: I cannot.
complete({ content: "" }, { finish: "content_filter" })|0 refused
json(400, { error: { code: "content_filter", message: "Filtered." } })|0 refused: Filtered.; content_filter
say(reply.slice(0, 200), { finish: "insufficient_system_resource" })|2 none
say(reply.slice(0, 200), { finish: "network_error" })|2 none
say(reply.slice(0, 200), { finish: "aborted" })|2 none
say(reply.slice(0, 200), { finish: null, usage: { total_tokens: 0 } })|2 none
END
    same "$(ls results/.replies)" ""
    serve 'say(reply, { finish: "tired" })'
    run -0 hosted all
    has "$output" "the finish reason 'tired' is unknown"
}

@test "a rate limit with no header is waited out, and an exhausted quota stops the run" {
    serve 'if (count < 4) json(429, { error: { message: "Rate limit reached" } }, count === 3 ? { "retry-after-ms": "600" } : {})'
    run -0 hosted all RETRIES=1
    has "$output" "waiting out its rate limit"
    sent '[.[2].at - .[0].at >= 4000, .[3].at - .[2].at >= 600]' '[true,true]'
    serve 'json(429, { error: { code: "insufficient_quota", message: "You exceeded your current quota" } })'
    run -2 hosted -k -j4 all ITERATIONS=9 RETRIES=3 GEN_JOBS=1
    same "$(requests)" 5
}

@test "a base URL keeps its query" {
    serve
    hosted all "llama3.host=http://$OLLAMA_HOST/openai/deployments/d/?api-version=2024-10-21"
    sent '.[0].url' '"/openai/deployments/d/chat/completions?api-version=2024-10-21"'
    run -2 hosted all "llama3.host=http://$OLLAMA_HOST/v1?key=secret"
    lacks "$output" secret
}

@test "an overflow ends a repair, also where Ollama's /v1 drops the task in silence" {
    while read -r overflow; do
        rm -rf results
        serve "const more = { system_fingerprint: 'fp_ollama', usage: { prompt_tokens: 1500, completion_tokens: 5 } };
            body.messages.length === 1 ? say('No. '.repeat(1500)) : $overflow"
        hosted all REPAIR=1
        same "$(jq -r .finishReason results/llama3/Counter/0.r1.gen.json)" no_room
        is results/stats.json .llama3.final.solved 0
    done <<'END'
json(400, { error: "Trying to keep the first 5000 tokens when context the overflows." })
json(400, { error: { code: 400, type: "exceed_context_size_error", message: "try increasing it" } })
json(500, { error: { code: 500, message: "Context size has been exceeded." } })
body.truncate === false ? json(400, { error: "the input length exceeds the context length" }) : say(reply, more)
body.truncate === false ? json(404, "") : say(reply, { ...more, usage: { prompt_tokens: 30, completion_tokens: 5 } })
END
}

@test "dollars come from the price or the server, and BUDGET stops one call of make" {
    serve 'if (seed === 1) say("No.", { usage: { prompt_tokens: 1, completion_tokens: 1, cost: 0.5 } })'
    run -2 hosted -k -j4 all ITERATIONS=4 GEN_JOBS=1 llama3.price=1000/2000 BUDGET=0.1
    same "$(grep -c 'BUDGET=0.1 is spent' <<<"$output") $(requests)" "1 1"
    run -0 hosted all ITERATIONS=4 llama3.price=1000/2000 BUDGET=1
    has "$(tr -s ' ' <<<"$output")" "0 - 0.8600 0.2867"
    hosted all ITERATIONS=4 llama3.price=0/10000
    is results/stats.json '.llama3 | [.dollars, (.dollarsPerSolved * 3 | round)]' '[2,2]'
    same "$(requests)" 4
    run -0 hosted all ITERATIONS=5 BUDGET=1
    has "$output" "BUDGET cannot count it"
}

@test "many replies cut off name the setting to raise" {
    serve 'complete({ content: null, reasoning: "Hmm" }, { finish: "length" })'
    run -0 hosted all
    has "$output" "cut_off"
    has "$output" "1 of 1 replies were cut off; raise MAX_TOKENS"
    serve 'say("abc", { done_reason: "length", eval_count: 70 })'
    has "$(bench all TASKS=Counter NUM_CTX=90 2>&1)" "raise NUM_CTX"
}

@test "the record says who answered and when, and snapshots that differ get a warning" {
    serve 'say(reply, { model: "m-2026-0" + count, system_fingerprint: "fp_1", provider: "P", usage: { prompt_tokens: 9,
        completion_tokens: 7, prompt_tokens_details: { cached_tokens: 4 }, completion_tokens_details: { reasoning_tokens: 3 } } })'
    run -0 hosted all ITERATIONS=2
    has "$output" "2 different snapshots"
    is results/llama3/Counter/0.gen.json '[(.receivedAt | fromdate > 0), .seconds > 0, (.promptInfos | .reasoning_tokens, .cached_tokens)]' '[true,true,3,4]'
    is results/run.json '[(.models.llama3 | .servedModels, .systemFingerprints, .providers), (.dates[] | fromdate > 0)]' \
        '[["m-2026-01","m-2026-02"],["fp_1"],["P"],true,true,true]'
    [[ ! -e $ROOT/.git ]] || has "$(jq -r .versions.commit results/run.json)" "$(git -C "$ROOT" rev-parse HEAD)"
    cp -R results before
    lacks "$(stats --compare before results 2>&1)" "hidden tests"
    echo '// changed' >>tasks/Counter/hidden.js
    hosted all ITERATIONS=2
    has "$(stats --compare before results/data.json 2>&1)" "Counter: the two runs' hidden tests differ"
}

@test "make reask withdraws what the first release stored wrongly, and nothing else" {
    serve 'say(reply.slice(0, 200) + (seed === 2 ? "a ".repeat(40) : ""))'
    hosted all ITERATIONS=4
    mk-gen --clean
    for file in results/.replies/*; do
        jq -c 'del(.receivedAt) | .finishReason = ["network_error", "repetition", "repetition", "stop"][.request.seed]' "$file" >old
        mv old "$file"
    done
    serve
    run -0 hosted all ITERATIONS=4
    same "$(grep -c 'make reask all' <<<"$output") $(requests)" "2 4"
    hosted -j4 reask all ITERATIONS=4
    is results/data.json '[.llama3.Counter[].outcome] | join(" ")' '"solved solved cut_off compile_error"'
    same "$(find results/.replies/withdrawn -type f | wc -l) $(requests)" "2 6"
}

@test "make review takes an alias and the variables, but no benchmark's provider unasked" {
    serve 'say("An explanation.")'
    review=(review TARGET="$FIXTURES/Bank.sol" TOP_P=0.5 far.model=big far.api=openai far.seed=none)
    XDG_CACHE_HOME=$PWD bench "${review[@]}" MODEL=far
    sent '.[0] | [.url, .model, .top_p, .seed]' '["/v1/chat/completions","big",0.5,null]'
    API=openai XDG_CACHE_HOME=$PWD bench "${review[@]}" REVIEW_FLAGS='-m gemma'
    sent '.[-1] | [.url, .model, .options.top_p]' '["/api/chat","gemma",0.5]'
}
