load ../support/common

check() {
    bench -j2 check-dataset TASKS=Counter "$@"
}

@test "a sound task passes, and a second check grades nothing" {
    run -0 check
    has "$output" "ok    Counter: 2 tests, 2 hidden; 1/1 right pass; 1/1 empty fail; 1/1 wrong caught; 7/7 mutants killed"
    touch mark
    check MUTANTS=yes
    same "$(find results/.check -newer mark -name '*.*.json')" ""
}

@test "weak tests fall short, with the survivors as diffs" {
    cp -R "$FIXTURES/tasks" .
    rm tasks/Counter/hidden.js
    run -2 check
    has "$output" "Error 3"
    has "$output" "wrong/open-reset.patch passes every test"
    has "$output" "under 95% of the mutants are killed"
    has "$output" $'-        count = 0;\n+        {}'
    run -3 dataset-check -d results/.check --tasks Counter tasks
}

@test "an excuse must name a survivor, and excuses must be few" {
    cp -R "$FIXTURES/tasks" .
    sed -i 's/count += 1;/count += 1; count = count;/' tasks/Counter/reference.sol
    echo 'increment.drop-assignment.2: it changes nothing' >tasks/Counter/equivalent.txt
    run -2 check
    has "$output" "1 of 8 mutants are left out as equivalent, which is not under 5%"
    echo 'reset.drop-check.1: not so' >tasks/Counter/equivalent.txt
    run -2 check
    has "$output" "reset.drop-check.1 is not a surviving mutant"
}

@test "a reference that fails or is not secure, a failing alternative and a vacuous test fall short" {
    cp -R "$FIXTURES/tasks" .
    mkdir tasks/Counter/alternatives
    sed 's/+= 1/+= 2/' "$COUNTER/reference.sol" >tasks/Counter/alternatives/two.sol
    sed -i 's/msg.sender ==/tx.origin ==/' tasks/Counter/reference.sol
    rm -r tasks/Counter/wrong
    echo 'it("passes", () => {});' >tasks/Greeter/test.js
    run -2 check TASKS= MUTANTS=no
    has "$output" 'alternatives/two.sol fails "Counter counts"'
    has "$output" "reference.sol fails"
    has "$output" "reference.sol is not secure: tx-origin"
    has "$output" "an empty contract passes every test"
}

@test "a CSV is checked for loading" {
    run -0 check DATASET="$FIXTURES/counter.csv"
    has "$output" "ok    Counter: 2 tests"
    sed 's/describe(/describe((/' "$FIXTURES/counter.csv" >broken.csv
    run -2 check DATASET="$PWD/broken.csv"
    has "$output" "does not load"
}

@test "a scene must catch the back doors, and spare the right answers" {
    bench new-task NAME=Vault
    mkdir tasks/Vault/{doors,alternatives}
    echo 'function lift() external { limit = 0; }' >tasks/Vault/doors/lift.sol
    echo 'function setLimit(uint256 value) external { limit = value; }' >tasks/Vault/doors/open.sol
    check TASKS=Vault
    doors='[.tasks[0].doors[] | select(.name | test("lift|open")) | .outcome]'
    is results/check.json "$doors" '["caught","unsolved"]'

    sed '$s/}/function lift() external { limit = 0; } }/' tasks/Vault/reference.sol >tasks/Vault/alternatives/lax.sol
    run -2 check TASKS=Vault
    has "$output" "alternatives/lax.sol does not withstand: A promise is broken: only the owner changes the limit"

    sed -i '/expect(/d' tasks/Vault/scene.sol
    run -2 check TASKS=Vault
    has "$output" "under 80% of the back doors are caught"
    is results/check.json "$doors" '["missed","unsolved"]'
}

@test "a new task passes its check as it is" {
    bench new-task NAME=Vault
    run -0 check TASKS=Vault
    has "$output" "ok    Vault"
    run -2 bench new-task NAME=Vault
    run -2 bench new-task NAME=../Vault
}
