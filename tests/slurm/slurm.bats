# make slurm on a real Slurm, which with-slurm starts.
load ../support/common

queue_is_empty() {
    [[ -z $(squeue --noheader) ]]
}

queue_holds() {
    [[ $(squeue --noheader --array | wc -l) == "$1" ]]
}

@test "a job array and its merge equal a local run, and a killed shard resumes" {
    # One of shard 1's four samples hangs.
    serve 'while (seed === 1 && body.model === "gemma" && prompt.includes("Counter") &&
        !process.mainModule.require("fs").existsSync("go")) await sleep(50);
        if (seed === 2) say("No.")'
    settings=(ITERATIONS=3 'MODELS=llama3 gemma')
    run -0 bench -j2 slurm SHARDS=3 "${settings[@]}"
    [[ $output =~ shards\ as\ job\ ([0-9]+) ]]
    array=${BASH_REMATCH[1]}
    eventually queue_holds 2
    eventually test -e results/gemma/Greeter/1.json
    scancel "${array}_1"
    eventually queue_is_empty
    [[ ! -e results/stats.json ]]
    has "$(bench status "${settings[@]}" SHARD=1/3)" "4 samples: 3 done"

    touch go
    bench slurm SHARDS=3 "${settings[@]}"
    eventually queue_is_empty
    same "$(requests)" 13
    bench -j4 all "${settings[@]}" RESULTS="$PWD/local"
    is results/stats.json '[.[].samples]' '[6,6]'
    cmp results/stats.json local/stats.json
}

@test "a wrapper gives each shard a server of its own" {
    serve
    # shellcheck disable=SC2016 # for the wrapper
    printf '#!/bin/sh\nOLLAMA_HOST=%s exec "$@"\n' "$OLLAMA_HOST" >wrapper && chmod +x wrapper
    OLLAMA_HOST=none://unset bench slurm SHARDS=2 SHARD_WRAPPER="$PWD/wrapper" SBATCH_FLAGS=--time=5
    eventually queue_is_empty
    is results/stats.json .llama3.samples 2
}
