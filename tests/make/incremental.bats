# A reply is paid for once, and only what changed is graded again.
load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    serve
    bench -j2 all
    cp results/stats.json first.json
}

@test "a second run does nothing" {
    run -0 bench -j2 all
    same "$output" ""
    same "$(changed_since first.json)" ""
    same "$(requests)" 2
}

@test "touching every source and dataset file, and make clean, send no request" {
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    find "$CHECKOUT"/{Makefile,mk,scripts,tools,hardhat_test_env} tasks -name node_modules -prune -o -type f -exec touch {} +
    bench -j2 all
    bench clean
    [[ ! -e results/llama3 && ! -e results/stats.json && ! -e $CHECKOUT/bin ]]
    stop_server
    CHECKOUT='' bench -j2 all
    same "$(requests)" 2
    cmp results/stats.json first.json
}

@test "more iterations send only the new ones, and fewer shrink data.json" {
    bench -j2 all ITERATIONS=3
    is <(jq -s . server/requests.jsonl) 'map(.options.seed) | sort' '[0,0,1,1,2,2]'
    bench all ITERATIONS=2 TASKS=Counter
    is results/data.json '.llama3 | map_values(keys)' '{"Counter":["0","1"]}'
    is results/stats.json .llama3.samples 2
    same "$(requests)" 6
}

@test "editing hidden.js reruns only that task's hidden tests, and the attack that waits for them" {
    echo 'it("is new", () => { throw new Error("no"); });' >>tasks/Counter/hidden.js
    bench -j2 all
    same "$(changed_since first.json)" \
        "data.json llama3/Counter/0.attack.json llama3/Counter/0.hidden.json llama3/Counter/0.json run.json stats.json"
    is results/data.json '.llama3.Counter["0"].outcome' '"hidden_failed"'
    same "$(requests)" 2
}

@test "editing test.js or a setting asks again, and undoing that costs nothing" {
    serve 'say("No.")'
    echo '// more' >>tasks/Counter/test.js
    bench all
    same "$(requests)" 3
    bench all TEMPERATURE=1
    is results/stats.json .llama3.outcomes.no_code 2
    same "$(requests)" 5
    stop_server
    cp "$COUNTER/test.js" tasks/Counter/
    bench all
    cmp results/stats.json first.json
}

@test "a copied folder gives what a clean run gives, whatever its times" {
    bench all ITERATIONS=2
    bench all TEMPERATURE=0.9
    for seconds in +3600 -3600; do
        rm -rf copy && cp -r results copy
        find copy/llama3 -type f -exec touch -d "$seconds seconds" {} +
        bench all ITERATIONS=2 TEMPERATURE=0.9 RESULTS="$PWD/copy"
        same "$(jq .request.temperature copy/llama3/*/?.gen.json | xargs)" "0.9 0.9 0.9 0.9"
        same "$(bench all ITERATIONS=2 TEMPERATURE=0.9 RESULTS="$PWD/copy" 2>&1)" ""
    done
}

@test "a reply that only its .gen.json holds outlives a change of settings, and make clean" {
    rm -r results/.replies
    bench all TASKS=Counter TEMPERATURE=1
    mk-gen --clean
    stop_server
    bench all
    cmp results/stats.json first.json
}

@test "another compiler regrades with no server" {
    stop_server
    bench all SOLC_VERSION=0.8.25
    is results/data.json '.llama3.Counter["0"] | [.outcome, .compilation.solcVersion]' '["solved","0.8.25"]'
    lacks "$(changed_since first.json)" .gen.json
}

@test "equal sources are graded once in a run, with the results that each would get alone" {
    # This compiler counts the samples that it is given.
    # shellcheck disable=SC2016 # for that script
    printf '#!/bin/sh\n[ "$1" = --version ] && exec %s "$1"\ntee -a %s/seen | %s "$@"\n' \
        "$ROOT/tests/support/solc" "$PWD" "$ROOT/tests/support/solc" >solc
    chmod +x solc
    # shellcheck disable=SC2016 # JavaScript
    serve 'say(`Try ${seed}.\n${reply.replace("count += 1", `count += ${seed == 2 ? 77 : 66}`)}`)'
    rm -r results
    bench -j4 all TASKS=Counter ITERATIONS=4 SOLC="$PWD/solc"
    same "$(grep -o 'count += 66' seen | wc -l) $(grep -o 'count += 77' seen | wc -l)" "1 1"
    is results/data.json '[.llama3.Counter[].testing.tests[-1].error | match("[67]+").string]' '["66","66","77","66"]'
    cp -R results/llama3/Counter together
    rm results/llama3/Counter/[0-3].*
    for sample in 0 3; do
        bench "$PWD/results/llama3/Counter/$sample.json" SOLC="$PWD/solc"
        for file in together/"$sample".*; do cmp "$file" "results/llama3/Counter/${file#*/}"; done
    done
}
