# shellcheck disable=SC2016 # Markdown's backticks
load ../support/common

TEST=$'```js\nit("runs", () => {});\n```'

row() {
    printf '%s;"%s"\n' "$1" "${2//\"/\"\"}"
}

@test "a CSV's prompt is kept as written, and its first js block is the test" {
    { echo 'Name;Prompt' && row A $'Say "é".\n'"$TEST"$'\n```js\nsecond\n```'; } >a.csv
    dataset-split -d out a.csv
    same "$(cat out/.tasks/A/prompt.md)" $'Say "é".\n'"$TEST"$'\n```js\nsecond\n```'
    same "$(cat out/extracted_tests/A.js)" 'it("runs", () => {});'
}

@test "a folder's prompt has the specification and the visible tests, and nothing hidden" {
    dataset-split -d out "$FIXTURES/tasks" >tasks.json
    is tasks.json '[.tasks[].name]' '["Counter","Greeter"]'
    prompt=$(cat out/.tasks/Counter/prompt.md)
    has "$prompt" "$(cat "$COUNTER/prompt.md")"
    has "$prompt" "$(cat "$COUNTER/test.js")"
    lacks "$prompt" unseen
    lacks "$prompt" immutable
    lacks "$prompt" Resetter
}

@test "--hide-tests leaves the visible tests out of the prompt of a folder or a row, and keeps them for grading" {
    { echo 'Name;Prompt' && row A $'Before.\n'"$TEST"$'\nAfter.'; } >a.csv
    dataset-split --hide-tests -d out a.csv "$COUNTER"
    same "$(cat out/.tasks/A/prompt.md)" $'Before.\n\nAfter.'
    same "$(cat out/extracted_tests/A.js)" 'it("runs", () => {});'
    same "$(cat out/.tasks/Counter/prompt.md)" "$(cat "$COUNTER/prompt.md")"
    cmp out/extracted_tests/Counter.js "$COUNTER/test.js"
}

@test "a canary is never sent, and a set's version is read as editors save it" {
    canary='solassay canary 00000000-0000-4000-8000-000000000000: keep out.'
    cp -R "$FIXTURES/tasks" tasks
    dataset-split -d plain tasks >plain.json
    is plain.json '.tasks[0].setVersion' null
    echo "<!-- $canary -->" >>tasks/Counter/prompt.md
    sed -i "1i // $canary" tasks/Counter/test.js
    printf '\xef\xbb\xbf 2.1 \r\n\r\n' >tasks/version.txt
    dataset-split -d marked tasks/Counter >marked.json
    cmp {plain,marked}/.tasks/Counter/prompt.md
    is marked.json '.tasks[0].setVersion' '"2.1"'
}

@test "files are rewritten only when they differ" {
    cp -R "$FIXTURES/tasks" tasks
    dataset-split -d out tasks
    find out -type f -exec touch -d 2020-01-01 {} +
    echo '// more' >>tasks/Counter/hidden.js
    dataset-split -d out tasks
    same "$(find out -type f -newermt 2021-01-01 -printf "%f\n" | sort -u)" hidden.js
}

@test "a folder saved on Windows, under a path with spaces, is the same task" {
    mkdir "my é" && cp -R "$FIXTURES/tasks" "my é/"
    find "my é" -type f -exec sed -i '1s/^/\xef\xbb\xbf/; s/$/\r/' {} +
    same "$(dataset-split "my é/tasks")" "$(dataset-split "$FIXTURES/tasks")"
}

@test "property: a CSV gives the same tasks however a spreadsheet saves it" {
    jq -n --arg test "$TEST" '[["A", "a; \"b\",\tc\n\n\($test)"], ["É_2", " é\n\($test)\n"]]' >tasks.json
    expected=$(for i in 0 1; do jq -j ".[$i][1]" tasks.json | sha256sum | cut -c-64; done | xargs)
    node "$ROOT/tests/support/cases.js" tables 3 100 tasks.json
    for table in case-*; do dataset-split "$table"; done >all.json
    same "$(jq -r '[.tasks[] | .name], [.tasks[].sha256.prompt] | join(" ")' all.json | sort -u)" \
        "$(printf 'A É_2\n%s' "$expected" | sort)"
}

@test "property: a damaged CSV is read, or refused in one line that names it" {
    node "$ROOT/tests/support/cases.js" damaged 4 100 "$FIXTURES/counter.csv"
    for table in case-*; do
        dataset-split "$table" >/dev/null 2>message && continue
        same "$? $(wc -l <message)" "1 1"
        has "$(cat message)" "dataset-split: $table: "
    done
}

@test "bytes that are not UTF-8 get the line and ENCODING=, which then reads them" {
    { echo 'Name;Prompt' && row A $'one\ncafé\n'"$TEST"; } >a.csv
    mkdir old && iconv -f UTF-8 -t WINDOWS-1252 a.csv >old/a.csv
    run -1 dataset-split old/a.csv
    has "$output" "line 3"
    has "$output" "ENCODING="
    same "$(dataset-split --encoding WINDOWS-1252 old/a.csv)" "$(dataset-split a.csv)"
    iconv -f UTF-8 -t UTF-16 a.csv >old/a.csv
    same "$(dataset-split --encoding UTF-16 old/a.csv)" "$(dataset-split a.csv)"
}

@test "an unsafe name is refused by its row, and nothing is written" {
    for name in ../up a/b 'a b' '$(shell x)' 'a%' 'a:b' -rf .hidden 'a=b' 'a#' ''; do
        { echo 'Name;Prompt' && row Good "$TEST" && row "$name" "$TEST"; } >a.csv
        run -1 dataset-split -d out a.csv
        has "$output" "a.csv: row 3 (line 5)"
        [[ ! -e out ]]
    done
}

@test "a duplicate name and a task with no test are refused by their rows" {
    { echo 'Name;Prompt' && row A "$TEST" && row a "$TEST"; } >a.csv
    run -1 dataset-split a.csv
    has "$output" "row 3 (line 5): duplicate name 'a', first used in a.csv: row 2"
    { echo 'Name;Prompt' && row A "no test"; } >a.csv
    run -1 dataset-split a.csv
    has "$output" "row 2 (line 2): the task 'A' has no test"
    run -1 dataset-split "$FIXTURES/tasks" "$FIXTURES/counter.csv"
    has "$output" "duplicate name 'Counter'"
    mkdir -p tasks/B && echo text >tasks/B/prompt.md
    run -1 dataset-split tasks
    has "$output" "tasks/B: the task has no test"
}

@test "--tasks keeps some, and refuses a name that is not there" {
    is <(dataset-split --tasks Greeter "$FIXTURES/tasks") '[.tasks[].name]' '["Greeter"]'
    run -1 dataset-split --tasks Greter "$FIXTURES/tasks"
    has "$output" "no task named Greter"
}

@test "a sheet's millions of empty cells cost nothing, and too many full ones are refused" {
    { cat "$FIXTURES/counter.csv" && yes ';;;;;;;;;' | head -n 200000; } >counter.csv
    same "$(dataset-split counter.csv)" "$(dataset-split "$FIXTURES/counter.csv")"
    yes 'a;b;c;d;e;f;g;h;i;j' | head -n 100001 >>counter.csv
    run -1 dataset-split counter.csv
    has "$output" "counter.csv: over the limit of 1000000 cells"
}

@test "allow.txt is read as people type it, and an unknown detector is named" {
    cp -R "$COUNTER" Counter
    # shellcheck disable=SC2016 # Markdown's backticks
    for text in 'suicidal: a\ntx-origin: b' '- suicidal: a\n* tx-origin: b' 'Suicidal: a\r\nTX-ORIGIN - b' \
        'suicidal, tx-origin: a' 'suicidal and tx-origin: a' 'suicidal tx-origin: a' '1. `suicidal`: a\n2) **tx-origin**: b' \
        'suicidal, as it must\ntx-origin is needed here: see the prompt'; do
        printf '%b\n' "$text" >Counter/allow.txt
        is <(dataset-split Counter) '.tasks[0].allow' '["suicidal","tx-origin"]'
    done
    for text in 'suicide: a' 'suicidal, txorigin: a'; do
        printf '# why\n%s\n' "$text" >Counter/allow.txt
        run -1 dataset-split Counter
        has "$output" "allow.txt: line 2: Slither has no detector named"
    done
}

@test "the list of detectors is the pinned Slither's" {
    same "$(VIRTUAL_ENV=$PWD "$ROOT/build/venv/bin/python" -m slither --list-detectors-json | jq -c 'map(.check) | sort')" \
        "$(jq -c .detectors "$ROOT/tools/workers/slither/detectors.json")"
}
