# Against real Ollama: `make test-live` sets OLLAMA_HOST and SERVED_MODEL.
load ../support/common

setup() {
    cd "$BATS_TEST_TMPDIR" || return
}

@test "a few samples are graded, with the server's digest and counters" {
    bench -j4 all MODELS="$SERVED_MODEL" ITERATIONS=2 MAX_TOKENS=300
    is results/stats.json '.[].samples' 4
    is results/run.json '.models[].digests | map(length)' '[64]'
    is results/data.json '[.[][][].promptInfos.eval_count // 0] | max > 0' true
}

@test "the token limit cuts a reply off" {
    ollama-gen -m "$SERVED_MODEL" --json --max-tokens 3 "$COUNTER/prompt.md" >reply.json
    is reply.json '[.finishReason, .promptInfos.eval_count]' '["length",3]'
}

@test "a prompt that does not fit is refused" {
    seq 2000 >prompt.md
    run -1 ollama-gen -m "$SERVED_MODEL" --num-ctx 512 prompt.md
    has "$output" NUM_CTX
}

@test "a missing model is named" {
    run -1 ollama-gen -m no-such-model "$COUNTER/prompt.md"
    has "$output" "ollama pull no-such-model"
}
