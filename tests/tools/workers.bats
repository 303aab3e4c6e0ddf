# The life of the warm workers.
load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
    export TMPDIR=$PWD
    sol-compile "$COUNTER/reference.sol" -o counter.json
    echo 'it("a", () => { throw new Error(process.pid); });' >pid.js
}

teardown() {
    sol-compile --stop-workers
    [[ -z ${CHECKOUT:-} ]] || "$CHECKOUT/bin/sol-compile" --stop-workers
}

worker_pid() {
    "${1:-sol-test}" --test pid.js counter.json | jq -r '.tests[0].error | ltrimstr("Error: ")'
}

is_gone() {
    [[ ! -e /proc/$1/cwd ]]
}

@test "a worker is reused, sits in a private folder, and ends on request" {
    pid=$(worker_pid)
    same "$(worker_pid)" "$pid"
    same "$(stat -c %a "solassay-$UID")" 700
    sol-compile --stop-workers
    eventually is_gone "$pid"
}

@test "a folder that others can enter is refused" {
    chmod 777 "solassay-$UID"
    run -1 sol-slither counter.json
    has "$output" "not a private folder"
    chmod 700 "solassay-$UID"
}

@test "an idle worker exits, and the next job starts another" {
    pid=$(SOLASSAY_IDLE_SECONDS=1 worker_pid)
    eventually is_gone "$pid"
    [[ $(worker_pid) -gt 1 ]]
}

@test "there are never more workers of a kind than cores" {
    for i in $(seq 12); do worker_pid >"pid.$i" 3>&- & done
    wait
    same "$(cat pid.[0-9]* | grep -cE '^[0-9]+$')" 12
    (($(sort -u pid.[0-9]* | wc -l) <= $(nproc)))
}

@test "a worker killed in mid-job is replaced, and the job is retried once" {
    cat >test.js <<END
const fs = require("fs");
it("a", () => {
  fs.appendFileSync("$PWD/tries", "x");
  if (fs.readFileSync("$PWD/tries", "utf8").length !== 2) process.kill(process.pid, "SIGKILL");
});
END
    is <(sol-test --test test.js counter.json) .status '"passed"'
    is <(sol-test --test test.js counter.json) '[.status, .stderr]' '["failed","the worker crashed"]'
    same "$(cat tries)" xxxx
}

@test "a client killed in mid-job leaves no stuck worker" {
    echo "it('a', () => { require('fs').writeFileSync('$PWD/busy', String(process.pid)); for (;;); });" >test.js
    sol-test --test test.js counter.json 3>&- &
    eventually test -s busy
    kill -9 $!
    wait $! || true
    is <(sol-test --test "$COUNTER/test.js" counter.json) .status '"passed"'
    eventually is_gone "$(cat busy)"
}

@test "in a deep checkout, a worker from an older toolchain never answers" {
    deep=$PWD/$(printf 'a-rather-long-folder/%.0s' $(seq 12))
    CHECKOUT=${deep}checkout
    copy_checkout "$CHECKOUT"
    ours=$(worker_pid)
    theirs=$(worker_pid "$CHECKOUT/bin/sol-test")
    [[ $theirs -gt 1 && $theirs != "$ours" ]]
    echo '// newer' >>"$CHECKOUT/hardhat_test_env/workers/suite.js"
    newer=$(worker_pid "$CHECKOUT/bin/sol-test")
    [[ $newer -gt 1 && $newer != "$theirs" ]]
    eventually is_gone "$theirs"
    same "$(TMPDIR=$deep sol-compile "$COUNTER/reference.sol")" "$(cat counter.json)"
    TMPDIR=$deep sol-compile --stop-workers
}

@test "a worker that cannot start is our fault, and writes no result" {
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    rm "$CHECKOUT/hardhat_test_env/node_modules/hardhat"
    run -1 "$CHECKOUT/bin/sol-test" --test pid.js counter.json -o out.json
    has "$output" "the hardhat worker did not start"
    [[ ! -e out.json ]]
}
