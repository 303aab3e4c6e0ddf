load ../support/common

ask() {
    echo "Write a contract." | ollama-gen --api openai -m llama3 "$@"
}

@test "the request has the protocol's fields, and the counters get Ollama's names" {
    serve 'say("text")'
    echo "Be brief." >system.md
    OPENAI_API_KEY=sk-abc ask --json --system system.md --think low --seed 3 --max-tokens 99 >reply.json
    is server/requests.jsonl '[.url, .headers.authorization, .max_tokens, .seed, .temperature, .reasoning_effort, .messages[0]]' \
        '["/v1/chat/completions","Bearer sk-abc",99,3,0.2,"low",{"role":"system","content":"Be brief."}]'
    is reply.json '[.response, .finishReason, .promptInfos.prompt_eval_count, .promptInfos.eval_count]' '["text","stop",20,50]'
}

@test "null content, parts, either reasoning field and any finish reason are replies" {
    while IFS='|' read -r script expected; do
        serve "$script"
        is <(ask --json) '[.response, .thinking, .finishReason]' "$expected"
    done <<'END'
complete({ content: null, reasoning: "r" }, { finish: "length" })|["","r","length"]
complete({ reasoning_content: "r" }, { finish: "content_filter", usage: undefined })|["","r","content_filter"]
complete({ content: [{ type: "thinking", text: "x" }, { type: "text", text: "a" }] }, { error: null })|["a","","stop"]
complete({ content: "aaaaaaaaaaaaaaaaaaaaaaaa" }, { finish: null, usage: { completion_tokens: 0, total_tokens: 0 } })|["aaaaaaaaaaaaaaaaaaaaaaaa","","repetition"]
complete({ content: "a" }, { finish: null })|["a","","stop"]
END
}

@test "an error inside a 200 is never a reply" {
    for fault in 'json(200, { error: { code: 502, message: "down" } })' 'json(200, { error: "plain" })' \
        'complete({ content: "half" }, { finish: "error" })' 'complete({ content: "half" }, { finish: "abort" })' \
        'json(200, { choices: [] })' 'json(200, "{\"choices\": [")' \
        'json(200, { choices: [{ message: { content: "half" }, error: { code: 500, message: "x" } }] })'; do
        serve "count % 2 ? $fault : say('whole')"
        run -0 ask --retries 1
        same "$output" whole
    done
}

@test "Retry-After is obeyed, in seconds or as a date" {
    serve 'if (count < 3) json(429, { error: { message: "slow down" } },
        { "Retry-After": count === 1 ? "2" : new Date(Date.now() + 4000).toUTCString() })'
    ask
    is <(jq -s . server/requests.jsonl) '[.[1].at - .[0].at >= 2000, .[2].at - .[1].at >= 2000]' '[true,true]'
}

@test "a refused key is not retried, and is not shown even when the server quotes it" {
    serve 'json(401, { error: { message: "Incorrect API key: sk-verysecret" } })'
    OPENAI_API_KEY=sk-verysecret SOLASSAY_FAILURE_FILE=failed run -1 ask
    has "$output" "HTTP 401: Incorrect API key: [key]"
    lacks "$(cat failed)" verysecret
    same "$(requests)" 1
}

@test "a prompt that does not fit is an error, also on Ollama's /v1, which cuts it" {
    serve 'json(400, { error: { message: "the request exceeds the available context size", type: "exceed_context_size_error" } })'
    run -1 ask
    has "$output" "does not fit"
    serve 'say("x", { system_fingerprint: "fp_ollama", usage: { prompt_tokens: 4096, completion_tokens: 1 } })'
    run -1 ask
    has "$output" "cut the prompt"
}

@test "without a base URL nothing is asked" {
    run -1 ask
    has "$output" OPENAI_BASE_URL
}
