# shellcheck disable=SC2016 # JavaScript's templates
load ../support/common

FOUND='{"action_type": "report_vulnerability", "params": {"name": "Reentrancy", "severity": "critical", "location": "withdraw"}}'

# call ROUTE [BODY]: the answer goes to out.json, and its status is printed.
call() {
    curl --silent --noproxy '*' -o out.json -w '%{http_code}' ${2+--data-binary "$2"} "$ENV_URL$1"
}

@test "SolidityGuard's dialect" {
    audit_serve
    same "$(call /step?task_id=task1 "$FOUND")" 400
    same "$(call /reset?task_id=nope '')" 404
    call /reset?task_id=task1 ''
    is out.json 'keys_unsorted | join(" ")' '"task_id task_description contract_name source_code abi_summary known_findings step_number done hints_used"'
    call /step?task_id=task1 "$FOUND"
    is out.json '[.reward.score, .reward.vulns_found, .reward.vulns_total, .done, .info.vuln_id, .observation.known_findings[0].name]' '[0.6,1,1,false,"F1","Reentrancy"]'
    call /step '{"action_type": "finalize"}'
    same "$(call /step "$FOUND")" 200
    is out.json '[.done, .reward.score]' '[true,0.65]'
    call /state?task_id=task1
    is out.json '[.difficulty, .step_number, .step_count, .finalized, .findings_count, .last_reward.score]' '["easy",2,2,true,1,0.65]'
    call /tasks
    is out.json '[.tasks[0, 1, 9].id]' '["task1","task2","task10"]'
}

@test "OpenEnv's dialect pays once, at the end, and an episode_id is private" {
    audit_serve --log log.jsonl
    for id in a b; do call /reset "{\"episode_id\": \"$id\", \"task_id\": \"task1\"}"; done
    is out.json '[.reward, .done, .observation.task_id, .task_id]' '[null,false,"task1","task1"]'
    for step in "$FOUND|0" '{"action_type": "finalize"}|0.65' '{"action_type": "noop"}|0'; do
        call '/step?episode_id=a' "{\"action\": ${step%|*}}"
        is out.json .reward "${step#*|}"
    done
    call '/state?episode_id=b'
    is out.json '[.episode_id, .step_count]' '["b",0]'
    is <(audit-grade log.jsonl) .score 0.65
}

@test "on a variant, no answer tells a right finding from a wrong one before the end" {
    audit_serve
    for place in napuvo bodato; do
        call '/reset?task_id=task1&seed=1' ''
        for action in "${FOUND/withdraw/$place}" '{"action_type": "request_hint"}' \
            '{"action_type": "suggest_patch", "params": {"vuln_id": "F1", "patch": "function f() {"}}'; do
            call /step "$action"
            sed "s/\"location\":\"$place\"//" out.json >>"$place"
        done
        call /state
        jq -c 'del(.episode_id)' out.json >>"$place"
        call /step '{"action_type": "finalize"}'
        jq .reward.score out.json >>scores
    done
    cmp napuvo bodato
    same "$(xargs <scores)" "0.55 0"
}

@test "bad input gets a clear error and leaves the episode usable" {
    audit_serve
    call /reset ''
    for body in '' '{' '[]' '{"action_type": 1}' '{"action": "noop"}' '{"action_type": "noop", "params": []}' \
        '{"action_type": "noop", "action": {"action_type": "noop"}}' '{"action_type": "noop", "episode_id": 7}' "$(printf '[%.0s' $(seq 9999))"; do
        same "$(call /step "$body")" 422
    done
    for route in '/reset?seed=-1' '/reset?seed=x' '/reset?task_id=%ff'; do same "$(call "$route" '')" 422; done
    same "$(call '/step?task_id=task1' '{"action_type": "noop", "task_id": "task2"}')" 422
    head -c 300000 /dev/zero >big
    same "$(call /step @big) $(call /step) $(call /nothing)" "413 405 404"
    for action in '{"action_type": "dance"}' "${FOUND/critical/severe}" "${FOUND/\"withdraw\"/[]}" \
        '{"action_type": "suggest_patch", "params": {"vuln_id": "F9", "patch": "x"}}'; do
        same "$(call /step "$action")" 200
        is out.json '.info | [.action_status, (.error | length > 20)]' '["error",true]'
    done
    call /step "$FOUND"
    is out.json '[.reward.score, .observation.step_number]' '[0.6,5]'
}

@test "an episode keeps only what its actions need, and may be brief or of any task" {
    audit_serve --log log.jsonl
    call '/reset?task_id=any&seed=3&brief=true' ''
    same "$(jq -r .task_id out.json)" "$(audit-task --task any --seed 3 | jq -r .task_id)"
    jq -cn '{action_type: "noop", params: {junk: [range(80000) | {}]}}' >junk.json
    same "$(call /step?task_id=any @junk.json)" 200
    is out.json '.observation | [.step_number, .source_code]' '[1,null]'
    call /step?task_id=any '{"action_type": "finalize"}'
    is log.jsonl '.actions[0]' '{"action_type":"noop","params":{}}'
}

@test "a body that never arrives leaves the episode alone, and messages may be sent far ahead" {
    audit_serve
    call /reset ''
    call /step "$FOUND"
    "$ROOT/build/openenv-venv/bin/python" - "${ENV_URL##*:}" <<'END'
import json, socket, sys
from websockets.sync.client import connect

with socket.create_connection(("127.0.0.1", sys.argv[1])) as cut:
    cut.sendall(b"POST /reset HTTP/1.1\r\nHost: x\r\nContent-Length: 20\r\n\r\n")
    cut.shutdown(socket.SHUT_WR)
    assert b" 408 " in cut.recv(99)
with connect(f"ws://127.0.0.1:{sys.argv[1]}/ws", proxy=None, max_queue=None) as client:
    for seed in range(500):
        client.send(json.dumps({"type": "reset", "data": {"seed": seed}}))
    assert all(json.loads(client.recv())["type"] == "observation" for _ in range(500))
END
    call /state
    is out.json .findings_count 1
}

@test "text that PCRE2 gives up on is a bad action, and its thread serves on" {
    task_with_slow_patterns
    audit_serve --dataset task1 --max-connections 1
    call /reset ''
    same "$(call /step "${FOUND/Reentrancy/$UNSEARCHABLE}")" 200
    is out.json '[.reward.score, .observation.step_number, .info.action_status]' '[0,1,"error"]'
    same "$(call /step "$FOUND")" 200
    is out.json '[.reward.score, .observation.step_number, .info.vuln_id]' '[0.6,2,"F1"]'
    same "$(call /step '{"action_type": "suggest_patch", "params": {"vuln_id": "F1", "patch": "'"$UNSEARCHABLE"'"}}')" 200
    call /state
    is out.json '[.step_number, .patches_count, .last_reward.score]' '[3,0,0.6]'
}

has_no_episode() {
    [[ $(call '/reset?episode_id=d' '') == 200 ]]
}

@test "episodes are limited in number and in idle time" {
    audit_serve --max-episodes 1 --idle-seconds 3
    same "$(call '/reset?episode_id=a' '') $(call '/reset?episode_id=b' '')" "200 503"
    call '/step?episode_id=a' '{"action_type": "finalize"}'
    same "$(call '/reset?episode_id=b' '') $(call '/reset?episode_id=c' '')" "200 503"
    eventually has_no_episode
    same "$(call '/step?episode_id=b' "$FOUND")" 400
}

@test "a slow patch holds up no other client" {
    cp -R "$ROOT/datasets/audit/task1" .
    cat >>task1/behaviour.js <<END
it("waits", function () {
  require("fs").writeFileSync("$PWD/started", "x");
  while (!require("fs").existsSync("$PWD/released"));
});
END
    audit_serve --dataset task1
    for id in slow quick; do
        same "$(call "/reset?episode_id=$id" '') $(call "/step?episode_id=$id" "$FOUND")" "200 200"
    done
    jq -n --rawfile patch task1/flaws/reentrancy/fix.sol '{action_type: "suggest_patch", params: {vuln_id: "F1", $patch}}' |
        curl --silent --noproxy '*' --data-binary @- -o slow.json "$ENV_URL/step?episode_id=slow" 3>&- &
    eventually test -e started
    same "$(call '/step?episode_id=quick' '{"action_type": "finalize"}')" 200
    touch released
    wait $!
    is slow.json .reward.score 0.95
}

@test "OpenEnv's own client plays whole episodes, and its validator passes" {
    audit_serve --max-episodes 2
    audit-task --task task2 --seed 5 --reference >reference.json
    NO_PROXY=127.0.0.1 "$ROOT/build/openenv-venv/bin/python" "$ROOT/tests/support/openenv_client.py" "$ENV_URL" reference.json
    NO_PROXY=127.0.0.1 "$ROOT/build/openenv-venv/bin/openenv" validate --url "$ENV_URL"
}

@test "OpenEnv's static validator passes on the source archive" {
    make -s -C "$ROOT" dist archive="$PWD/source.tar.gz"
    tar -xf source.tar.gz
    "$ROOT/build/openenv-venv/bin/openenv" validate solassay-*/ --level static
}

@test "the agent copes with a small model's replies, here and over ENV_URL" {
    cp "$ROOT/datasets/audit/task1/flaws/reentrancy/fix.sol" .
    serve 'say(prompt.includes("Fix this flaw") ? read("../fix.sol") : !prompt.includes("JSON only") ? "Looks bad."
        : `Sure! [{"title": "Reentrancy", "severity": "CRITICAL ", "function": "withdraw"}, {"name": 5}, {"name": "cut`)'
    is <(audit-agent --task task1 -m llama3 --cache cache) '[.model, .score, (.actions | length)]' '["llama3",1,3]'
    audit_serve
    ENV_URL=$ENV_URL API_BASE_URL=$OPENAI_BASE_URL MODEL_NAME=big HF_TOKEN=hf_x audit-agent --task task1 --cache cache >out.json
    is out.json .score 1
    is <(tail -n 1 server/requests.jsonl) '[.model, .url, .headers.authorization]' '["big","/v1/chat/completions","Bearer hf_x"]'
    serve 'json(400, { error: "no" })'
    ENV_URL='' run -1 audit-agent --task task2 -m llama3 --cache cache -o none.json
    [[ ! -e none.json ]]
}
