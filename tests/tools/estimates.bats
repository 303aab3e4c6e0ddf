# The expected values come from scipy and statsmodels.
load ../support/common

study() {
    node "$ROOT/tests/support/studies.js" "$@"
}

# near FILE FILTER LIST: the filter's numbers, to six places.
near() {
    is "$1" "[$2] | flatten | map(. * 1e6 | round / 1e6)" "$3"
}

@test "pass@k and the Wilson interval" {
    study 10 '10 7 3 0 5 9 1 6' '0 0 0 0 0 0 0 0' | stats >stats.json
    is stats.json '.a.passAtK | keys_unsorted' '["1","5","10"]'
    near stats.json '.a | .passAtK[], .solvedInterval' '[0.5125,0.801587,0.875,0.223721,0.793169]'
    near stats.json '.b | .secureAtK[], .secureInterval' '[0,0,0,0,0.324408]'
    is stats.json '.b | [.gasRatio, .tokensPerSecond, .secondsPerSolved]' '[null,null,null]'
}

@test "a k above any task's samples is left out, and tasks weigh alike" {
    study 10 '10 0' 0 | jq 'del(.a["1"] | .["4", "5", "6", "7", "8", "9"])' | stats >stats.json
    is stats.json '.a.passAtK' '{"1":0.5}'
    is stats.json '.a.details["0"].passAtK | keys_unsorted' '["1","5","10"]'
}

@test "the paired difference, its interval and the sign-flip p-value" {
    study 10 '10 7 3 0 5 9 1 6' '8 7 1 0 1 4 2 2' >data.json
    figures='.comparisons[0].solved | .difference, .interval, .p'
    near <(stats --compare a b --json data.json) "$figures" '[0.2,0.01306,0.38694,0.0625]'
    has "$(stats --compare a b data.json)" "This run cannot tell them apart."
    jq 'del(.b["7"])' data.json >fewer.json
    near <(stats --compare a b --json fewer.json) "$figures" '[0.171429,-0.036845,0.379702,0.125]'
    has "$(stats --compare a b fewer.json)" "on 7 shared tasks (1 others left out)"
    run -1 stats --compare a c data.json
}

@test "with many tasks the p-value is sampled, and is close to the exact one" {
    ones=$(printf '1 %.0s' $(seq 18)) zeros=$(printf '0 %.0s' $(seq 8))
    study 1 "$ones${zeros}1 1 1 1" "${ones//1/0}${zeros//0/1}1 1 1 1" | stats --compare a b --json >out.json
    is out.json '.comparisons[0].solved.p - 0.075519 | fabs < 0.002' true
}

@test "a clear difference is called one, between models and between runs" {
    study 5 '1 0 1 0 2 0 1' '5 4 5 3 5 4 4' >data.json
    has "$(stats --compare a b data.json)" "b is better."
    mkdir old new
    jq '{m: .a}' data.json >old/data.json
    jq '{m: .b}' data.json >new/data.json
    has "$(stats --compare old new/data.json)" "m in new/data.json is better."
}

@test "withstood is estimated and compared over the tasks with a scene, and secure stands in without" {
    study 10 '10 7 3 0 5 9 1 6 10 10' '8 7 1 0 1 4 2 2 0 0' >old.json
    is <(stats old.json) '.a | [has("withstood"), .withstood, .withstoodAtK, .withstoodInterval]' '[true,null,null,null]'
    is <(stats --compare a b --json old.json) '.comparisons[0] | [has("withstood"), .withstood]' '[true,null]'
    run -0 stats --compare a b old.json
    has "${lines[3]}" "secure stands in"
    has "${lines[5]}" "a is better."

    # The first eight tasks are those of the tests above.
    jq '.[][][] |= (.withstood = .secure) | .[]["8", "9"][].withstood = null' old.json >data.json
    near <(stats data.json) '.a | .withstood, .samplesWithScene, .withstoodAtK[], .withstoodInterval' \
        '[41,80,0.5125,0.801587,0.875,0.223721,0.793169]'
    has "$(stats --table data.json)" " 41/80"
    near <(stats --compare a b --json data.json) '.comparisons[0].withstood | .tasks, .difference, .interval, .p' \
        '[8,0.2,0.01306,0.38694,0.0625]'
    run -0 stats --compare a b data.json
    has "${lines[4]}" "cannot tell them apart. Tasks with a scene: 8 of 10"
    has "${lines[6]}" "Slither prefers a;"
    jq '.b = $old[0].b' --slurpfile old old.json data.json >mixed.json
    is <(stats --compare a b --json mixed.json) '.comparisons[0].withstood' null
}

@test "the intervals cover the truth in seeded simulations, and equal models are rarely told apart" {
    for design in '1 400 15 1 0.5 0' '2 400 15 1 -3 -4' '3 400 15 10 0 0' '4 400 15 5 3 2'; do
        # shellcheck disable=SC2086 # a list of numbers
        truth=$(study simulate $design)
        share='map(select(.)) | length / 400'
        wilson=$(stats a.json | jq "map(.solvedInterval | .[0] <= ${truth}[0] and ${truth}[0] <= .[1]) | $share")
        stats --compare a.json b.json --json | jq '.comparisons | map(.solved)' >pairs.json
        paired=$(jq "($truth | .[0] - .[1]) as \$d | map(.interval | .[0] <= \$d and \$d <= .[1]) | $share" pairs.json)
        echo "$design: Wilson $wilson, paired $paired"
        is <(echo "[$wilson, $paired]") 'min >= 0.93' true
        [[ $design != *' 0 0' ]] || is pairs.json "map(.distinguishable) | $share <= 0.05" true
    done
}
