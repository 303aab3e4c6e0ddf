# shellcheck disable=SC2016 # JavaScript and Markdown
load ../support/common

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    serve 'const markup = "</script><img src=x onerror=alert(1)><!--<script>";
        if (body.messages.length > 1) return;
        say([reply, reply.replace("msg.sender ==", "tx.origin ==").replace("not the owner", markup),
            reply.replace("count += 1", `revert("${markup}")`), `import "=cmd|${markup}"; contract A {}`][seed])'
    cp -R "$FIXTURES/tasks" "=tasks"
    bench -j2 all report DATASET="$PWD/=tasks" ITERATIONS=4 MODELS='llama3 reference mender' \
        mender.model=llama3 mender.repair=1
    stop_server
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -a "$BATS_FILE_TMPDIR/results" .
}

@test "the page has the figures, and clicks through to a sample whose text stays text" {
    run -0 node "$ROOT/tests/support/browse.js" results/report.html 'text=#leaderboard td:first-child' \
        'text=#heat a' 'text=#outcomes tr:last-child span' 'click=#heat a[title^="llama3, Counter"]' \
        'text=#samples .chip' 'click=text=sample 1' 'text=.line:has(+ .finding.Medium)' 'text=h3 + pre:not(.code)' \
        'text=summary' 'count=img' 'click=text=←' 'click=text=←' 'text=h1 + .note'
    same "${lines[0]}" "reference|mender (repaired)|llama3|mender"
    same "${lines[1]}" "100|100|100|0|25|0|25|0"
    same "${lines[2]}" "1|1|4|2"
    same "${lines[3]}" "solved, secure|hidden_failed|tests_failed|compile_error"
    has "${lines[4]}" 'require(tx.origin == owner, "</script><img'
    has "${lines[5]}" "tells the caller"
    has "${lines[-3]}" "Prompt|Reply (stop)|"
    same "${lines[-2]}" 0
    has "${lines[-1]}" "24 samples of 2 tasks; solassay "
}

@test "gas, size, tokens and seconds, also by set" {
    is results/stats.json '.reference | [.gasRatio, (.sets | map_values(.solved))]' '[1,{"=tasks":8}]'
    is results/stats.json '.llama3 | [.tokens, .tokensPerSecond, .secondsPerSolved]' '[{"prompt":160,"reply":400},10,40]'
    is results/stats.json .reference.details.Counter.bytecodeSize \
        "$(jq '.output.contracts[].Counter.evm.deployedBytecode.object | length / 2' results/reference/Counter/0.solc.json)"
}

@test "samples.csv has a row a sample and no formula, and summary.md no markup" {
    python3 -c 'import csv, json; print(json.dumps(list(csv.DictReader(open("results/samples.csv", encoding="utf-8-sig")))))' >rows.json
    is rows.json '[length, (.[1] | .model, .set, .outcome, .Medium)]' "[24,\"llama3\",\"'=tasks\",\"hidden_failed\",\"1\"]"
    has "$(cat results/summary.md)" "| llama3 | 8 | 75% | 12.5% ("
    has "$(cat results/summary.md)" "onerror"
    lacks "$(cat results/summary.md)" "<"
}

@test "export writes distinct secure solutions and pairs, with a warning" {
    run -0 bench export
    has "$output" "spoils it as a test"
    is <(jq -s . results/chats.jsonl) 'map(.messages | map(.role) | join(" "))' '["user assistant","user assistant"]'
    same "$(head -n 1 results/chats.jsonl | jq -r '.messages[0].content')" "$(cat results/.tasks/Counter/prompt.md)"
    is <(jq -s . results/pairs.jsonl) 'map(select(.prompt[0].content | contains("named `Counter")))
        | [length, all(.chosen[0].content | contains("onerror") | not), all(.rejected[0].content | contains("onerror"))]' '[3,true,true]'
}

@test "interpret asks each question once, marks its text, and changes no score" {
    serve 'say("```\n# Fake <b>")'
    cp results/stats.json before.json
    bench interpret
    bench interpret
    same "$(requests)" 3
    has "$(cat server/requests.jsonl)" "Commonest compiler errors"
    lacks "$(cat server/requests.jsonl)" unseen
    has "$(cat results/interpretation.md)" $'Written by llama3:\n\n````text\n```\n# Fake <b>\n````'
    cmp results/stats.json before.json
}

@test "partial reports on what is finished, and says how much is missing" {
    run -0 bench partial DATASET="$BATS_FILE_TMPDIR/=tasks" ITERATIONS=5
    has "$output" "2 of 10 samples are missing"
    is results/partial.stats.json '.llama3 | [.samples, .solved]' '[8,1]'
}
