# shellcheck disable=SC2016 # JavaScript
# What the attacks' results become. Counter has a scene here, and Greeter none.
load ../support/common

# "door" lets anyone reset the count, which Slither does not see. "odd" is right, and trips Slither.
# Either answers Greeter rightly, and mends its contract when it is shown an attack.
SCRIPT='const extra = { door: "function wipe() external { count = 0; }",
        odd: "function third(uint256 n) external pure returns (uint256) { return n / 3 * 3; }" }[body.model];
    if (body.messages[0].content.includes("Greeter")) say(read("../tasks/Greeter/reference.sol"));
    else if (!prompt.includes("An attack")) say(reply.replace("function reset", `${extra}\nfunction reset`))'

serve_models() {
    serve "$SCRIPT"
    echo door:latest odd:latest >server/models.txt
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    cp -R "$FIXTURES/tasks" .
    cat >tasks/Counter/scene.sol <<'END'
pragma solidity ^0.8.20;
import "solassay/Scene.sol";
interface Counter { function increment() external; function count() external view returns (uint256); }
contract Counting is Scene {
    function story() internal override {
        Counter counter = Counter(deploy("Counter", party("owner"), ""));
        step("alice <img src=x> counts", party("alice"));
        counter.increment();
        check("the count is read");
        expect(counter.count() > 0, "the <img src=y> count stays");
    }
}
END
    serve_models
    bench -j2 all report MODELS='door odd' >log
    stop_server
}

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    cp -a "$BATS_FILE_TMPDIR"/{results,tasks} .
    export OLLAMA_HOST=none://unset
}

@test "the verdict, the figures and the table tell withstood from secure" {
    is results/data.json '[.[][]["0"] | [.outcome, .withstood, .secure]]' \
        '[["solved",false,true],["solved",null,true],["solved",true,false],["solved",null,true]]'
    is results/stats.json 'map([.withstood, .withstoodAtK["1"], .final.withstood, .details.Greeter.withstoodAtK])' \
        '[[0,0,0,null],[1,1,1,null]]'
    has "$(cat "$BATS_FILE_TMPDIR/log")" "door Counter 0 solved but harmed"
    has "$(bench table | xargs)" "cut_off withstood"
    same "$(bench table | awk '$1 == "odd" { print $5, $6, $NF }')" "2 1 1/1"
}

@test "the reports rank by withstood, and only the page tells the attack, as text" {
    run -0 browse 'text=#leaderboard tbody th' 'text=#harmed tbody tr > *' \
        'click=#heat a[title^="door, Counter"]' 'text=#samples .chip' 'click=text=sample 0' 'count=img' 'text=.reason' 'text=.calls'
    same "${lines[*]:0:4}" "odd|door 1|Counter solved, harmed, secure 0"
    has "${lines[4]}" "the <img src=y> count stays"
    has "$output" $'alice <img src=x> counts\nstranger: wipe()'
    run -0 cat results/summary.md
    has "$output" "ranked by withstood, which covers the tasks with a scene: 1 of them"
    has "$output" $'| odd | tasks | 100% | 100% | 50% |\n| door | tasks | 100% | 0% | 100% |'
    has "$output" "| 1 | Counter |"
    lacks "$output" wipe
    same "$(rev results/samples.csv | cut -d, -f1,2 | rev | xargs)" "withstood,finalWithstood false,false , true,true ,"
}

@test "export calls good what withstood, and what is secure where there is no scene" {
    run -0 bench export
    has "$output" "where secure stands in: 1 of 2."
    is <(jq -s . results/chats.jsonl) 'map(.messages[1].content | [scan("wipe|third|contract Greeter")])' '[["third"],["contract Greeter"]]'
    is <(jq -s . results/pairs.jsonl) 'map(.chosen, .rejected | .[0].content | scan("wipe|third"))' '["third","wipe"]'
}

@test "repair shows an attack only if asked" {
    serve_models
    bench all MODELS=door REPAIR=2
    same "$(requests)" 0
    run -0 bench all MODELS=door REPAIR=2 REPAIR_ATTACKS=yes
    has "$output" "solved but harmed, then solved in round 1"
    same "$(requests)" 1
    has "$(cat server/requests.jsonl)" "2. stranger: wipe()"
    is results/data.json '.door.Counter["0"] | [., .rounds[], .final | .withstood]' '[false,true,true]'
    is results/stats.json '.door | [.withstood, .final.withstood]' '[0,1]'
    is results/run.json .settings.repairAttacks true
    bench all MODELS=door REPAIR=2
    is results/data.json '.door.Counter["0"].final | [.round, .withstood]' '[0,false]'
    run -2 bench all REPAIR_ATTACKS=1
    has "$output" "REPAIR_ATTACKS=1: expected yes or no"
}

@test "a changed scene regrades with no server, and a comparison of the two runs warns" {
    cp -a results before
    lacks "$(stats --compare before results 2>&1)" differ
    sed -i 's/count() > 0/count() >= 0/' tasks/Counter/scene.sol
    bench all MODELS='door odd'
    is results/stats.json .door.withstood 1
    run -0 stats --compare before results
    has "$output" "Counter: the two runs' scenes differ"
    lacks "$output" "hidden tests differ"
    lacks "$output" Greeter
}
