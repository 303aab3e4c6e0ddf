load ../support/common

# Each round mends one fault and shows the next, down to one that only a hidden test sees.
STEPS='const step = [["compile", ["+= 1", "+= 2"]], ["tests fail", ["msg.sender ==", "tx.origin =="]],
        ["Slither", ["count = 0", "count = 1"]]].find(([cue]) => body.messages.length > 1 && prompt.includes(cue));
    say(reply.replace(...(step ? step[1] : ["+= 1;", "+= 1"])))'

@test "compiler errors, failed tests and findings feed back, and hidden tests never do" {
    serve "$STEPS"
    run -0 bench all TASKS=Counter REPAIR=5
    has "$output" "Counter 0 compile_error, then hidden_failed in round 3"
    same "$(requests)" 4
    sample=results/llama3/Counter/0
    has "$(cat $sample.r1.feedback.md)" "ParserError"
    has "$(cat $sample.r2.feedback.md)" "Counter counts: AssertionError: expected 2 to equal 1"
    has "$(cat $sample.r3.feedback.md)" "tx-origin (Medium)"
    [[ ! -s $sample.r4.feedback.md ]]
    lacks "$(cat server/requests.jsonl)" unseen
    same "$(tail -n 1 server/requests.jsonl | jq -r '.messages[1].content')" "$(cat $sample.r2.txt)"
    is results/data.json '.llama3.Counter["0"] | [.outcome, .rounds[].outcome, .final.outcome] | join(" ")' \
        '"compile_error tests_failed hidden_failed hidden_failed hidden_failed"'
    is results/stats.json '.llama3 | [.repairRounds, (., .final | .compilation.ok, .tokens.reply)]' '[3,0,50,1,200]'
}

@test "a round is paid for once, is a goal, and follows REPAIR up and down" {
    serve "$STEPS"
    bench "$PWD/results/llama3/Counter/0.r1.sol" REPAIR=1
    same "$(requests)" 2
    bench all TASKS=Counter REPAIR=2
    same "$(requests)" 3
    cp results/stats.json first.json
    same "$(bench all TASKS=Counter REPAIR=2)" ""
    stop_server
    bench all TASKS=Counter REPAIR=0
    is results/data.json '.llama3.Counter["0"] | [.rounds, .final.outcome]' '[[],"compile_error"]'
    mk-gen --clean
    [[ ! -e results/llama3 ]]
    bench all TASKS=Counter REPAIR=2
    cmp results/stats.json first.json
    run -2 bench "$PWD/results/llama3/Counter/0.r3.sol" REPAIR=2
}

@test "a repairing alias shares its first tries, and is compared by its final result" {
    serve 'if (body.messages.length === 1) say("I would rather not.")'
    bench all TASKS=Counter MODELS='llama3 mender' mender.model=llama3 mender.repair=2
    same "$(requests)" 2
    is results/stats.json 'map([.solved, .final.solved])' '[[0,0],[0,1]]'
    has "$(bench compare A=mender B=llama3)" "100.0% against 0.0%"
}

@test "an allowed finding is not fed back" {
    serve 'say(reply.replace("msg.sender ==", "tx.origin =="))'
    cp -R "$FIXTURES/tasks" .
    echo 'tx-origin: for this test' >tasks/Counter/allow.txt
    bench all TASKS=Counter REPAIR=1
    same "$(requests)" 1
}

@test "a server error in a round is retried later; a full window ends the rounds" {
    serve 'body.messages.length > 1 ? json(500, { error: "boom" }) : say("No.")'
    run -2 bench all TASKS=Counter REPAIR=2
    [[ ! -e results/llama3/Counter/0.json ]]
    serve 'json(400, { error: "the input length exceeds the context length" })'
    run -0 bench all TASKS=Counter REPAIR=2
    has "$output" "no room"
    is results/data.json '.llama3.Counter["0"].final | [.round, .outcome]' '[0,"no_code"]'
    same "$(requests)" 3
}
