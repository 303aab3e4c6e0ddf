# A full disk, a read-only folder or a damaged file is named, and loses no reply.
load ../support/common

@test "any damaged result file is named and made again, and costs no request" {
    serve 'if (body.messages.length === 1) say(reply.replace("+= 1", "+= 2"))'
    bench all TASKS=Counter REPAIR=1
    cp -R results right
    for name in llama3/Counter/0.{gen.json,txt,sol,{solc,slither,hardhat,hidden}.json,json,r1.{feedback.md,txt}} \
        {data,stats,run}.json .tasks/Counter/reference.hardhat.json; do
        truncate -s 40 "results/$name"
        run -0 bench all TASKS=Counter REPAIR=1
        has "$output" "results/$name: damaged"
        diff -r -x .run -I '"graded"' results right
    done
    same "$(requests)" 2
}

@test "an edit that keeps a file's size and time is seen" {
    serve
    bench all TASKS=Counter
    cp -p results/llama3/Counter/0.sol right.sol
    sed 's/+= 1/+= 2/' right.sol >results/llama3/Counter/0.sol
    touch -r right.sol results/llama3/Counter/0.sol
    has "$(bench status TASKS=Counter 2>&1)" "0 done, 1 pending"
    bench all TASKS=Counter
    cmp right.sol results/llama3/Counter/0.sol
}

@test "a read-only folder is named before a reply is paid for" {
    serve
    bench all TASKS=Counter
    for folder in results/.replies results/llama3/Counter; do
        chmod a-w "$folder"
        run -2 unprivileged make -C "$ROOT" all RESULTS="$PWD/results" DATASET="$COUNTER" MODELS=llama3 ITERATIONS=2 3>&-
        chmod u+w "$folder"
        has "$output" "$PWD/$folder"
        has "$output" "Permission denied"
    done
    bench all TASKS=Counter ITERATIONS=2
    same "$(requests)" 2
}

@test "a reply that the store cannot take waits elsewhere for the next run" {
    serve 'const fs = process.mainModule.require("fs"); fs.rmdirSync("store"); fs.writeFileSync("store", "")'
    run -1 ollama-gen -m llama3 --store store <<<"Rescue $BATS_TEST_TMPDIR"
    has "$output" "the reply waits in"
    rm store
    ollama-gen -m llama3 --store store <<<"Rescue $BATS_TEST_TMPDIR" | cmp - server/reply.txt
    same "$(requests) $(find store -type f | wc -l)" "1 1"
}

@test "with no room anywhere, the reply is printed" {
    serve 'say("x".repeat(3000))'
    run -1 bash -c 'ulimit -f 1; echo Write | ollama-gen -m llama3 --store store'
    has "${lines[1]}" "ollama-gen: store/"
    same "$(jq '.response | length' <<<"${lines[0]}")" 3000
}
