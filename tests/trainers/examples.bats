# examples/trainers, with the real libraries. `make test-trainers` sets OLLAMA_HOST and SERVED_MODEL.
# shellcheck disable=SC2016 # JavaScript
load ../support/common

EXAMPLES=$ROOT/examples/trainers
PATH=$ROOT/build/trainers-venv/bin:$PATH
export HF_HUB_DISABLE_TELEMETRY=1 PYTHONDONTWRITEBYTECODE=1

setup_file() {
    export MINE=$BATS_FILE_TMPDIR/tasks REFERENCE=$BATS_FILE_TMPDIR/reference.json
    "$ROOT/scripts/bench/new-task" Vault "$MINE" >/dev/null
    audit-flaws "$MINE" >/dev/null
    audit-task --dataset "$MINE" --mode prove --seed 0 --reference >"$REFERENCE"
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    audit_serve --mode prove --dataset "$MINE" --log episodes.jsonl
    export ENV_URL
}

# Each plays one episode with the model at OLLAMA_HOST, and leaves its library's record in result.json.
with_inspect() {
    cp "$EXAMPLES/inspect_prove.py" .
    "$ROOT/build/inspect-venv/bin/inspect" eval inspect_prove.py -T split=train -T seeds=1 \
        --model "ollama/$SERVED_MODEL" --model-base-url "http://$OLLAMA_HOST/v1" \
        --max-tokens 32 --display plain --log-dir logs --log-format json "$@"
    cp logs/*.json result.json
}

with_verifiers() {
    PYTHONPATH=$EXAMPLES vf-eval verifiers-prove -n 1 --sampling.max-tokens 32 --no-push --no-rich \
        --model "$SERVED_MODEL" --client.base-url "http://$OLLAMA_HOST/v1" \
        --client.api-key-var OPENAI_API_KEY --env.split train --run.dir run "$@" >traces
    cp outputs/run/traces.jsonl result.json
}

# scripted MESSAGE [STATEMENT]: a model that takes the reference's actions in turn. MESSAGE is
# JavaScript that puts `action` into a reply; STATEMENT runs before each.
scripted() {
    serve "${2:-}"';
        const action = JSON.parse(read("reference.json")).actions[count - 1];
        const message = { role: "assistant", ...'"$1"' };
        const choice = { index: 0, [body.stream ? "delta" : "message"]: message, finish_reason: "stop" };
        const whole = { id: "a", created: 0, model: body.model, choices: [choice] };
        if (!body.stream) return json(200, { ...whole, object: "chat.completion" });
        const chunk = JSON.stringify({ ...whole, object: "chat.completion.chunk" });
        json(200, `data: ${chunk}\n\ndata: [DONE]\n\n`, { "Content-Type": "text/event-stream" })'
    cp "$REFERENCE" server/reference.json
}
AS_TOOL='{ tool_calls: [{ index: 0, id: `call${count}`, type: "function",
    function: { name: action.action_type, arguments: JSON.stringify(action.params) } }] }'
AS_TEXT='{ content: JSON.stringify(action) }'
MODEL_FAILS='if (count > 1) return json(404, { error: { message: "no such model" } })'

server_fails() {
    echo "if (count == 2) { process.kill($AUDIT_PID); await sleep(2000); }"
}

replayed() {
    audit-grade --dataset "$MINE" episodes.jsonl | jq -c '[.score]'
}

@test "Inspect scores a real model with the server's reward" {
    with_inspect -M emulate_tools=true
    is result.json '[.status, .samples[0].output.usage.output_tokens > 0]' '["success",true]'
    is result.json '[.samples[].scores.reward.value]' "$(replayed)"
}

@test "verifiers scores a real model with the server's reward" {
    with_verifiers --env.agent.max-turns 1
    is result.json '[.ok, .num_output_tokens > 0]' '[true,true]'
    is result.json '[.traces[].rewards.prove.score]' "$(replayed)"
}

@test "TRL takes two steps with sol-grade's rewards" {
    python "$EXAMPLES/trl_write.py" "$ROOT/datasets/simple" out --max-tokens 24
    is out/checkpoint-2/trainer_state.json \
        '[.log_history[]["rewards/sol_grade/mean"] | numbers | . >= 0 and . <= 1]' '[true,true]'
}

@test "the reference earns 1 through Inspect" {
    scripted "$AS_TOOL"
    with_inspect
    is result.json '[.status, .samples[].scores.reward.value]' '["success",1]'
}

@test "the reference earns 1 through verifiers" {
    scripted "$AS_TEXT"
    with_verifiers
    is result.json '[.ok, .traces[].rewards.prove.score]' '[true,1]'
}

@test "TRL's reward is 1 for the reference, and an error for a task that is missing" {
    fenced "$ROOT/datasets/simple/HelloWorld/reference.sol" >reply.md
    run -1 env PYTHONPATH="$EXAMPLES" python -c 'import sys, trl_write
for task in sys.argv[1:]:
    print(trl_write.sol_grade([[{"content": open("reply.md").read()}]], [task]), flush=True)' \
        "$ROOT/datasets/simple/HelloWorld" missing
    has "$output" "[1.0]"
    has "$output" CalledProcessError
}

@test "in Inspect, a model that fails is an error with no score" {
    scripted "$AS_TOOL" "$MODEL_FAILS"
    with_inspect
    is result.json '[.status, (.samples[].scores | length)]' '["error",0]'
    has "$(jq .error result.json)" "no such model"
}

@test "in Inspect, a server that fails is an error with no score" {
    scripted "$AS_TOOL" "$(server_fails)"
    with_inspect
    AUDIT_PID=
    is result.json '[.status, (.samples[].scores | length)]' '["error",0]'
    has "$(jq .error result.json)" ConnectError
}

@test "in verifiers, a model that fails is an error with no reward" {
    scripted "$AS_TEXT" "$MODEL_FAILS"
    with_verifiers
    is result.json '[.ok, (.traces[].rewards | length)]' '[false,0]'
    has "$(jq '.traces[].errors' result.json)" "no such model"
}

@test "in verifiers, a server that fails is an error with no reward" {
    scripted "$AS_TEXT" "$(server_fails)"
    with_verifiers
    AUDIT_PID=
    is result.json '[.ok, (.traces[].rewards | length)]' '[false,0]'
    has "$(jq '.traces[].errors' result.json)" ConnectError
}
