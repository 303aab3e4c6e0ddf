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
    run -0 browse 'text=#leaderboard tbody th' 'text=#heat a' 'text=#outcomes tr:last-child a' \
        'click=#heat a[title^="llama3, Counter"]' 'text=#samples .chip' 'click=text=sample 1' 'text=.line[data-findings]' \
        'text=.reason' 'text=summary' 'count=img' 'click=text=←' 'text=h1 + .note'
    same "${lines[0]}" "reference|mender (repaired)|llama3|mender"
    same "${lines[1]}" "100|100|0|100|0|25|0|25|33|50"
    same "${lines[2]}" "1|1|4|2"
    same "${lines[3]}" "solved, secure|hidden_failed|tests_failed|compile_error"
    has "${lines[4]}" 'require(tx.origin == owner, "</script><img'
    has "${lines[5]}" "tells the caller"
    has "${lines[-3]}" "Reply (stop)"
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

@test "K chooses the k of pass@k, and names those that cannot be had" {
    run -0 bench report K='3 2,9'
    has "$output" "llama3: pass@k is left out above k = 4"
    has "$(cat results/summary.md)" $'| llama3 | 1 | 12.5% | n/a | 12.5% |\n| llama3 | 2 | 25% | n/a | 25% |\n| llama3 | 3 | 37.5% |'
    run -0 bench all MODELS=reference TASKS=Greeter ITERATIONS=2 K=2
    is results/stats.json .reference.passAtK '{"1":1,"2":1}'
    run -2 bench all K=0
    has "$output" "K=0: expected whole numbers"
}

@test "a model that skips tasks is marked, and ranks below one that scores less on all" {
    jq -nc --rawfile right "$COUNTER/reference.sol" '{model: ("skipper", "plodder"), task_id: "Counter", completion: $right},
        {model: "plodder", task_id: "Greeter", completion: "No."}' >replies.jsonl
    run -0 bench import report FROM="$PWD/replies.jsonl"
    has "$output" "skipper: has samples of only 1 of the 2 tasks"
    is results/comparisons.json '.ranking | map([.model, .missingTasks])' '[["plodder",[]],["skipper",["Greeter"]]]'
    has "$(cat results/summary.md)" "| skipper (incomplete, 1 of 2 tasks) | 1 | 100% | 100% ("
    same "$(browse 'text=#leaderboard tbody th')" "plodder|skipper (incomplete, 1 of 2 tasks)"
}

@test "the paper compiles with LaTeX, whatever its names hold, and its figures are SVG" {
    sed -i 's/"=tasks"/"[a]_b \\\\input{x} 5% \& é 你 <--#^~$"/' results/{data,run,stats}.json
    bench paper K=2
    cd results/paper
    pdflatex -interaction=nonstopmode -halt-on-error paper.tex
    has "$(cat models.tex)" 'llama3 & 8 & 75\% & 12.5\% ('
    has "$(cat pass-at-k.tex)" 'llama3 & 2 & 25\%'
    has "$(cat sets.tex)" '{[}a{]}\_b \textbackslash{}input\{x\} 5\% \& é (U+4F60)'
    has "$(cat method.tex)" "mender (an alias of llama3; 4 samples of each of 2 tasks, temperature 0.2, first seed 0, token limit 4096, up to 1 round of repair)"
    words() { python3 -c 'import sys, xml.etree.ElementTree as x; print(*"".join(x.parse(sys.argv[1]).getroot().itertext()).split())' "$1"; }
    has "$(words leaderboard.svg)" "reference 100% mender (repaired) 50% llama3 12.5%"
    has "$(words heat-map.svg)" "Greeter Counter reference 100 100 mender (repaired) 0 100 llama3 0 25"
    mk-gen --clean --results ..
    same "$(echo ./*)" "./paper.aux ./paper.log ./paper.pdf"
}
