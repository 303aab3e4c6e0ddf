# What every test file loads. Each test runs in an empty folder, with the built programs on PATH.
bats_require_minimum_version 1.5.0

ROOT=$(realpath "$BATS_TEST_DIRNAME/../..")
FIXTURES=$ROOT/tests/fixtures
COUNTER=$FIXTURES/tasks/Counter
PATH=$ROOT/${BIN:-bin}:$PATH

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    # No test may reach a server that it did not start: a request to this scheme is refused.
    export OLLAMA_HOST=none://unset
}

teardown() {
    stop_server
    stop_audit_server
}

# A server that outlived a failed setup_file would keep bats from ending.
teardown_file() {
    stop_server
}

# serve [SCRIPT]: starts the scripted model server if need be, and sets its script.
serve() {
    mkdir -p server
    echo "${1:-}" >server/script.js
    [[ -z ${SERVER_PID:-} ]] || return 0
    [[ -e server/reply.txt ]] || fenced "$COUNTER/reference.sol" >server/reply.txt
    mkfifo server/port
    node "$ROOT/tests/support/model-server.js" "$PWD/server" >server/port 3>&- &
    SERVER_PID=$!
    OLLAMA_HOST=127.0.0.1:$(head -n 1 server/port)
    export OLLAMA_HOST OPENAI_BASE_URL=http://$OLLAMA_HOST/v1
    rm server/port
}

stop_server() {
    [[ -n ${SERVER_PID:-} ]] || return 0
    kill "$SERVER_PID"
    wait "$SERVER_PID" || true
    SERVER_PID=
}

requests() {
    wc -l <server/requests.jsonl
}

# shellcheck disable=SC2016 # Markdown's backticks
fenced() {
    printf '```solidity\n%s\n```\n' "$(cat "$@")"
}

# counter_with MEMBERS: a contract named Counter.
counter_with() {
    printf '// SPDX-License-Identifier: MIT\npragma solidity ^0.8.20;\ncontract Counter {\n%s\n}\n' "$1"
}

# bench ARGUMENT...: make, on a private copy of the fixture tasks, with results in this folder.
bench() {
    [[ -e tasks ]] || cp -R "$FIXTURES/tasks" tasks
    make -C "${CHECKOUT:-$ROOT}" --no-print-directory RESULTS="$PWD/results" DATASET="$PWD/tasks" \
        MODELS=llama3 RETRIES=0 "$@" 3>&-
}

# browse STEP...: the report in Chromium.
browse() {
    node "$ROOT/tests/support/browse.js" results/report.html "$@"
}

# copy_checkout FOLDER: a second, built checkout that links to this one's installed packages.
copy_checkout() {
    local installed
    mkdir -p "$1/build/venv" "$1/hardhat_test_env/node_modules"
    tar -C "$ROOT" --format=posix --exclude={node_modules,artifacts,cache} -cf - \
        Makefile mk scripts tools hardhat_test_env bin build/objects | tar -C "$1" -xf -
    ln -s "$ROOT/hardhat_test_env/node_modules/.bin" "$1/hardhat_test_env/node_modules/"
    for installed in build/venv hardhat_test_env/node_modules; do
        ln -s "$ROOT/$installed"/* "$1/$installed/"
        cp "$ROOT/$installed/.installed" "$1/$installed/"
    done
}

# changed_since FILE: the result files written after it, on one line.
changed_since() {
    (cd results && find -- * -type f -newer "../$1" | sort | xargs)
}

# eventually COMMAND...: waits for it to succeed.
eventually() {
    for _ in $(seq 1200); do
        "$@" && return
        sleep 0.05
    done
    return 1
}

same() {
    [[ $1 == "$2" ]] || { printf 'expected: %s\n     got: %s\n' "$2" "$1" >&2 && return 1; }
}

has() {
    [[ $1 == *"$2"* ]] || { printf 'expected to find: %s\nin: %s\n' "$2" "$1" >&2 && return 1; }
}

lacks() {
    [[ $1 != *"$2"* ]] || { printf 'expected not to find: %s\nin: %s\n' "$2" "$1" >&2 && return 1; }
}

# is FILE FILTER JSON: the filter's output on the file, in compact form.
is() {
    same "$(jq -c "$2" "$1")" "$3"
}

# audit_serve [OPTION]...: starts audit-server on a free port, and sets ENV_URL.
audit_serve() {
    audit-server --port 0 -o url "$@" 3>&- &
    AUDIT_PID=$!
    eventually test -s url
    # shellcheck disable=SC2034 # for the tests
    ENV_URL=$(cat url)
}

# shellcheck disable=SC2034 # for the tests
UNSEARCHABLE=$(printf 'a%.0s' $(seq 40))'!'

# task_with_slow_patterns: a copy of task1 whose patterns take PCRE2 too long on $UNSEARCHABLE.
task_with_slow_patterns() {
    local facts=task1/flaws/reentrancy/flaw.json
    cp -R "$ROOT/datasets/audit/task1" .
    jq '.patterns = ["(a+)+$"] | .fixes = .patterns' "$ROOT/datasets/audit/$facts" >"$facts"
}

stop_audit_server() {
    [[ -n ${AUDIT_PID:-} ]] || return 0
    kill "$AUDIT_PID"
    wait "$AUDIT_PID"
}

# unprivileged COMMAND...: runs it bound by the modes of files, even as root.
unprivileged() {
    if ((EUID == 0)); then
        setpriv --inh-caps=-dac_override --bounding-set=-dac_override "$@"
    else
        "$@"
    fi
}
