# json-merge and stats, on samples that the real tools graded.
load ../support/common

# sample N FINISH: grades the reply on stdin as Counter/N.
sample() {
    local stem=Counter/$1
    mkdir -p Counter
    jq -Rs --arg finish "$2" '{format: 1, request: {model: "m"}, response: ., finishReason: $finish,
        promptInfos: {eval_count: 7}}' >"$stem.gen.json"
    json-merge --reply "$stem.gen.json" | sol-extract | tee "$stem.sol" | sol-compile -o "$stem.solc.json"
    sol-slither "$stem.solc.json" -o "$stem.slither.json"
    sol-test --test "$COUNTER/test.js" "$stem.solc.json" -o "$stem.hardhat.json"
    sol-test --test "$COUNTER/hidden.js" --helpers "$COUNTER/helpers" "$stem.solc.json" -o "$stem.hidden.json"
    json-merge --sample "$stem" -o "$stem.json"
}

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    local right=$COUNTER/reference.sol
    sample 0 stop <"$right"
    sed '$s/}/function a() external { selfdestruct(payable(msg.sender)); }\nfunction b() external { selfdestruct(payable(msg.sender)); } }/' \
        "$right" | sample 1 length
    sed 's/msg.sender == owner/owner != address(0)/' "$right" | sample 2 stop
    sed 's/+= 1/+= 2/' "$right" | sample 3 stop
    sed 's/+= 1;/+= 1/' "$right" | sample 4 stop
    sample 5 stop </dev/null
    head -n 8 "$right" | sample 6 length
    sample 7 repetition <<<'the the the'
    json-merge Counter/?.json -o data.json
    stats data.json -o stats.json
}

@test "the outcome is the first that applies" {
    is "$BATS_FILE_TMPDIR/data.json" '[.m.Counter[].outcome] | join(" ")' \
        '"solved solved hidden_failed tests_failed compile_error no_code cut_off cut_off"'
    is "$BATS_FILE_TMPDIR/data.json" '.m.Counter["4"].cause' '"syntax"'
}

@test "data.json has Orange's keys, and a stage that did not run has a non-zero return code" {
    data=$BATS_FILE_TMPDIR/data.json
    is "$data" '[.m.Counter[] | .compilation, .slither, .testing | .returnCode, .stdout, .stderr | type] | unique' '["number","string"]'
    is "$data" '.m.Counter["0"] | [.promptInfos.eval_count, .compilation.returnCode, .testing.returnCode]' '[7,0,0]'
    is "$data" '.m.Counter["5"] | [.response, (.compilation, .slither, .testing | .returnCode)]' '["",1,1,1]'
}

@test "stats.json has the figures worked out by hand" {
    figures=$BATS_FILE_TMPDIR/stats.json
    is "$figures" 'keys' '["m"]'
    is "$figures" '.m.compilation' '{"ok":4,"ko":4,"ratio":50}'
    is "$figures" '.m | [.samples, .solved, .secure, .perfectTests, .zeroVulnerability, .PerfectContract, .totalRatio]' \
        '[8,2,1,3,3,2,87.5]'
    is "$figures" '.m | [.vulnerability.High, .findings.High, .unanalysed]' '[1,2,0]'
    is "$figures" '.m.outcomes' '{"refused":0,"cut_off":2,"no_code":1,"compile_error":1,"tests_failed":1,"hidden_failed":1,"solved":2}'
    is "$figures" '.m.details.Counter | [.samples, .solved, .totalRatio]' '[8,2,87.5]'
    # Of two visible and two hidden tests, the samples that compile pass 4, 4, 3 and 3: 3.5 / 8.
    is "$figures" '.m | [.testShare, .details.Counter.testShare]' '[0.4375,0.4375]'
    run -0 stats --table "$BATS_FILE_TMPDIR/data.json"
    has "$(xargs <<<"${lines[1]}")" "m 8 4 3 2 1 2 1 0 0 2 -"
}

@test "an allowed detector spares secure, but not zeroVulnerability" {
    echo '{"format": 1, "name": "Counter", "allow": ["suicidal"]}' >task.json
    json-merge --sample "$BATS_FILE_TMPDIR/Counter/1" --task task.json -o 1.json
    is <(json-merge 1.json | stats) '.m | [.secure, .zeroVulnerability]' '[1,0]'
}

@test "withstood needs the sample solved, is null without a scene, and never comes of a damaged record" {
    cp -R "$BATS_FILE_TMPDIR/Counter" .
    is Counter/0.json '[has("withstood"), .withstood]' '[true,null]'
    while read -r number status expected; do
        echo "{\"format\": 1, \"status\": \"$status\"}" >"Counter/$number.attack.json"
        is <(json-merge --sample "Counter/$number") '[.withstood, .final.withstood]' "[$expected,$expected]"
    done <<'END'
0 withstood true
0 harmed false
0 absent null
2 withstood false
2 absent null
END
    echo '{"format": 1, "status": "harmd"}' >Counter/0.attack.json
    for command in "json-merge --sample" "sol-feedback --attack"; do
        # shellcheck disable=SC2086 # a command with its options
        run -1 $command Counter/0
        has "$output" "Counter/0: damaged: an attack has the unknown status 'harmd'"
    done
}

@test "an unanalysed contract is never clean" {
    cp -R "$BATS_FILE_TMPDIR/Counter" .
    sed 's/"nodeType":"Assignment"/"nodeType":"Unheard"/' Counter/0.solc.json | sol-slither -o Counter/0.slither.json
    json-merge --sample Counter/0 -o 0.json
    is <(json-merge 0.json | stats) '.m | [.solved, .unanalysed, .secure, .zeroVulnerability, .PerfectContract]' '[1,1,0,0,0]'
}

@test "a sample given twice, or a data.json cut short, is refused" {
    run -1 json-merge "$BATS_FILE_TMPDIR/Counter/0.json" "$BATS_FILE_TMPDIR/Counter/0.json"
    head -c -3 "$BATS_FILE_TMPDIR/data.json" >short.json
    run -1 stats short.json
    has "$output" "short.json: damaged"
}

@test "a missing or mistyped key in an analysis or a run of tests is refused" {
    while read -r stage key damage; do
        cp -R "$BATS_FILE_TMPDIR/Counter" .
        jq "$damage" "$BATS_FILE_TMPDIR/Counter/3.$stage.json" >"Counter/3.$stage.json"
        jq ".m.Counter[\"3\"].$key |= ($damage)" "$BATS_FILE_TMPDIR/data.json" >data.json
        for command in "json-merge --sample Counter/3" "sol-feedback Counter/3" "stats data.json"; do
            # shellcheck disable=SC2086 # a command with its options
            run -1 $command
            has "$output" ": damaged: "
        done
    done <<'END'
slither slither del(.status)
slither slither .findings = {}
slither slither .findings = [{check: 7, impact: "High", description: ""}]
hardhat testing .passed = "1"
hardhat testing .status = "pased"
hardhat testing del(.tests[].error)
END
}
