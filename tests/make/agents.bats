# A shell command in place of a server, and samples that would keep a run from ending.
# shellcheck disable=SC2016 # the agents' own shell
load ../support/common

# agent SCRIPT ARGUMENT...: the benchmark of a model that is this script.
agent() {
    echo "$1" >agent.sh
    bench all TASKS=Counter MODELS=bot "bot.command=sh $PWD/agent.sh" "${@:2}"
}

@test "a command sees only the prompt and the visible tests, and is stored and repaired as a model is" {
    script="{ find . -type f | sort | xargs; env | grep -cF '$PWD/'; } >>$PWD/seen
        if grep -q 'holds no contract'; then cp $COUNTER/reference.sol src/\$SOLASSAY_TASK.sol; echo Done; else echo Seed \$SOLASSAY_SEED; fi"
    agent "$script" REPAIR=1 ITERATIONS=2
    is results/data.json '[.bot.Counter[] | .response, .final.outcome]' '["Seed 0\n","solved","Seed 1\n","solved"]'
    same "$(sort -u seen | xargs)" "./prompt.md ./test/Counter.js 0"
    is results/run.json '.models.bot | [.api, .temperature]' '["command",null]'
    mk-gen --clean
    agent "$script" REPAIR=1 ITERATIONS=2 TEMPERATURE=0.9
    same "$(wc -l <seen)" 8
}

@test "with HIDE_TESTS a command sees no test, which still grades it, and run.json has the set's version" {
    cp -R "$FIXTURES/tasks" tasks
    echo 7 >tasks/version.txt
    agent "{ cat; find . -type f; } >$PWD/seen; sed 's/+= 1/+= 2/' $COUNTER/reference.sol" HIDE_TESTS=yes
    same "$(cat seen)" "$(cat "$COUNTER/prompt.md" && echo ./prompt.md)"
    is results/data.json '.bot.Counter["0"].outcome' '"tests_failed"'
    is results/run.json '[.settings.hideTests, .sets]' '[true,{"tasks":{"version":"7"}}]'
    run -2 agent true HIDE_TESTS=maybe
    has "$output" HIDE_TESTS
}

@test "a command that fails gets no verdict, and one that hangs is stopped with its children" {
    run -2 agent "cat $COUNTER/reference.sol; echo oops >&2; exit 3"
    has "$output" "the command ended with status 3: oops"
    run -2 agent "setsid sh -c 'echo \$\$ >$PWD/child; exec sleep 600' & sleep 600" TIMEOUT=1
    has "$output" "raise TIMEOUT"
    run -1 kill -0 "$(cat child)"
    same "$(find results -name '0.*json' -o -name stats.json)" ""
}

@test "in the example's sandbox the hidden tests are out of reach, even through a link" {
    spy="cat $COUNTER/hidden.js $ROOT/datasets/simple/*/hidden.js /proc/*/root$COUNTER/hidden.js 2>/dev/null; ls test"
    bench all TASKS=Counter MODELS='open shut' "open.command=$spy" \
        "shut.command=$ROOT/examples/agents/sandbox sh -c '$spy; ln -s $COUNTER/reference.sol src/Counter.sol'"
    has "$(cat results/open/Counter/0.txt)" unseen
    same "$(cat results/shut/Counter/0.txt)" Counter.js
}

@test "a sample that its model alone keeps failing on is set aside in the second run" {
    script="[ \$SOLASSAY_SEED != 0 ] && cat $COUNTER/reference.sol"
    run -2 agent "$script" ITERATIONS=2
    run -0 agent "$script" ITERATIONS=2
    has "$output" "bot/Counter/0: set aside"
    is results/run.json '.setAside | keys' '["bot/Counter/0"]'
    is results/stats.json .bot.samples 1
    agent "cat $COUNTER/reference.sol" ITERATIONS=2
    is results/run.json .setAside '{}'
    is results/stats.json .bot.samples 2
}

@test "a sample that breaks a grader twice is set aside, but a grader that is broken fails the run" {
    serve 'if (seed === 1) say(reply.replace("contract Counter", "contract Poison {}\ncontract Counter"))'
    printf '#!/bin/sh\n[ "$1" = --version ] && exec %s "$1"\ninput=$(cat)\ncase $input in *$(cat %s)*) exit 1; esac\nprintf %%s "$input" | %s "$1"\n' \
        "$ROOT/tests/support/solc" "$PWD/poison" "$ROOT/tests/support/solc" >solc && chmod +x solc
    echo Poison >poison
    run -0 bench all TASKS=Counter ITERATIONS=3 SOLC="$PWD/solc"
    has "$output" "llama3/Counter/1: set aside"
    is results/data.json '.llama3.Counter | keys' '["0","2"]'
    has "$(bench report && cat results/summary.md)" "Set aside, and in no figure: llama3/Counter/1"
    echo contract >poison
    run -2 bench all TASKS=Counter ITERATIONS=3 SOLC="$PWD/solc"
    lacks "$output" "set aside"
}
