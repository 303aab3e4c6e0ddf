# What the first release stored. Never change these fixtures: add those of a new format beside them.
load ../support/common

STORED=$FIXTURES/format-1

# kept FILE: all that the stored file holds is in the new one, which may hold more.
kept() {
    jq -en --slurpfile old "$STORED/results/$1" --slurpfile new "$2" \
        '[$old | paths(type != "object" and type != "array") as $path | select(getpath($path) != ($new | getpath($path))) | $path] | debug == []'
}

@test "stored results open whole, with no regrading" {
    cp -R "$STORED/results" results
    stats results/data.json >stats.json
    kept stats.json stats.json
    json-merge results/llama3/Counter/?.json >data.json
    kept data.json data.json
    sol-slither results/llama3/Counter/0.solc.json >slither.json
    sol-test --test "$STORED/Counter/test.js" results/llama3/Counter/0.solc.json >test.json
    is slither.json .status '"analysed"'
    is test.json .status '"passed"'
    run -0 bench report export table
    has "$output" "Tasks with no scene, where secure stands in: 1 of 1."
    has "$(cat results/summary.md)" "ranked by secure"
    same "$(wc -l <results/chats.jsonl)" 1
    has "$(browse text=.note 'click=#heat a' 'click=text=sample 0')" "ranked by secure"
    same "$(wc -l <results/samples.csv)" 3
}

@test "stored replies, with their repair rounds, regrade with no server" {
    for part in . .replies; do
        rm -rf results && mkdir results
        cp -R "$STORED/results/$part" results/
        bench all DATASET="$STORED/Counter" ITERATIONS=2 REPAIR=1
        is results/data.json '[.llama3.Counter[] | .outcome, .final.outcome]' '["solved","solved","compile_error","solved"]'
    done
}

@test "a stored baseline still knows its findings" {
    cp "$STORED/Bank.sol" .
    run -3 sol-review --no-explain --fail-on high Bank.sol
    sol-review --no-explain --fail-on high --baseline "$STORED/baseline.json" --format json Bank.sol >out.json
    is out.json '[.baselined, (.findings | length)]' '[6,0]'
}

@test "a stored audit episode replays to its score" {
    audit-grade "$STORED/episode.json" >out.json
    is out.json .reward "$(jq -c .reward "$STORED/episode.json")"
}
