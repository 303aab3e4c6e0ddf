# shellcheck disable=SC2154 # bats sets stderr
load ../support/common

ask() {
    echo "Write a contract." | ollama-gen -m llama3 "$@"
}

@test "the request carries the settings, and forbids cutting the prompt" {
    serve 'say("a <b> é 😀")'
    run -0 ask --temperature 0.7 --seed 5 --iteration 2 --num-ctx 1000 --max-tokens 99
    same "$output" "a <b> é 😀"
    is server/requests.jsonl '[.model, .truncate, .shift, .messages[0].content]' \
        '["llama3",false,false,"Write a contract.\n"]'
    is server/requests.jsonl .options '{"temperature":0.7,"seed":7,"num_ctx":1000,"num_predict":99}'
}

@test "the record has the digest, the finish reason, the counters, and thinking apart" {
    serve 'piece("", { thinking: "hmm" }); say("text", { context: [1, 2] })'
    ask --json >reply.json
    is reply.json '[.format, .response, .thinking, .finishReason, .digest]' '[1,"text","hmm","stop","d1"]'
    is reply.json '.promptInfos | [.done, .eval_count, .eval_duration, .context]' '[true,50,5000000000,null]'
}

@test "a stream is read whatever its packets split" {
    serve 'const text = JSON.stringify({ message: { content: "é😀" }, done: true }) + "\n";
        for (const byte of Buffer.from(text)) { response.write(Buffer.of(byte)); await sleep(1); }
        response.end()'
    run -0 ask
    same "$output" "é😀"
}

@test "half a surrogate pair, bad UTF-8 and NUL lose no reply" {
    serve 'response.end(Buffer.from("{\"message\":{\"content\":\"a\\ud83d \xff \\u0000b\"},\"done\":true}\n", "latin1"))'
    ask --json >reply.json
    is reply.json .response '"a� � \u0000b"'
}

@test "the token limit and both aborts for repetition are replies" {
    serve 'say("abc", { done_reason: "length" })'
    is <(ask --json) '[.response, .finishReason]' '["abc","length"]'
    serve 'piece("a".repeat(31)); response.end()'
    is <(ask --json) '[(.response | length), .finishReason]' '[31,"repetition"]'
    serve 'piece("bbb"); line({ error: "prediction aborted, token repeat limit reached" }); response.end()'
    is <(ask --json) '[.response, .finishReason]' '["bbb","repetition"]'
    serve 'json(500, { error: "prediction aborted, token repeat limit reached" })'
    is <(ask --json) '[.response, .finishReason]' '["","repetition"]'
    same "$(requests)" 4
}

@test "a temporary fault is retried, and nothing of the failed try is kept" {
    for fault in 'json(503, { error: "server busy" })' 'json(500, "oops")' 'piece("x"), await drop()' \
        'piece("x"), line({ error: "runner died" }), response.end()' 'response.end("<html>")' \
        'response.end()' 'piece("contract A {"), response.end()'; do
        serve "count % 2 ? ($fault) : say('whole')"
        run -0 ask --retries 1
        same "$output" whole
    done
}

@test "retries are bounded, and wait longer each time" {
    serve 'json(500, { error: "out of luck" })'
    run -1 ask --retries 2 -o reply.txt
    same "$output" "ollama-gen: llama3: HTTP 500: out of luck"
    [[ ! -e reply.txt ]]
    is <(jq -s . server/requests.jsonl) '[length, .[1].at - .[0].at >= 500, .[2].at - .[1].at >= 1000]' '[3,true,true]'
}

@test "a lasting fault is not retried" {
    for fault in 'json(400, { error: "invalid model name" })' 'json(404, "404 page not found")' \
        'json(500, { error: "option \"temperature\" must be of type float32" })' 'json(403, "")' \
        'close({ done_reason: "load" })'; do
        serve "$fault"
        run -1 ask
    done
    same "$(requests)" 5
}

@test "a prompt that does not fit is an error, also on a server that would cut it" {
    serve 'json(400, { error: "the input length exceeds the context length" })'
    run -1 ask
    has "$output" "raise NUM_CTX"
    serve 'say("text", { prompt_eval_count: 100 })'
    run -1 ask --num-ctx 100
    has "$output" "cut the prompt"
    echo '{"model_info": {"general.architecture": "x", "x.context_length": 2048}}' >server/show.json
    serve 'say("text", { prompt_eval_count: 2048 })'
    run -1 ask
    has "$output" "cut the prompt"
}

@test "a silent server meets the timeout" {
    serve 'await sleep(60000)'
    run -1 ask --timeout 1
    has "$output" "raise TIMEOUT"
}

@test "a missing model and a dead server get one line that says what to do" {
    serve 'json(404, { error: "model phi not found" })'
    run -1 ask -m phi
    same "${#lines[@]}" 1
    has "$output" "ollama pull phi"
    has "$output" codestral:22b
    stop_server
    run -1 ask --retries 0
    same "${#lines[@]}" 1
    has "$output" "ollama serve"
}

@test "--check knows a model's spellings, and warns of a bare template and a short window" {
    serve
    run -0 ollama-gen --check -m 'LLaMA3 library/gemma:latest codestral:22b'
    same "$output" ""
    run -1 ollama-gen --check -m codestral
    echo '{"template": "{{ .Prompt }}", "model_info": {"general.architecture": "x", "x.context_length": 2048}}' >server/show.json
    run -0 ollama-gen --check -m llama3
    has "$output" "no chat template"
    has "$output" "2048 tokens"
}

@test "OLLAMA_HOST is read as Ollama's clients read it" {
    serve 'say("here")'
    port=${OLLAMA_HOST#*:}
    for host in ":$port" "0.0.0.0:$port" "[::]:$port" " \"http://localhost:$port/\" " "127.0.0.1:$port/prefix"; do
        same "$(OLLAMA_HOST=$host ask)" here
    done
    is <(tail -n 1 server/requests.jsonl) .url '"/prefix/api/chat"'
    OLLAMA_HOST=ftp://x run -2 ask
}

@test "OLLAMA_API_KEY is sent as a bearer token and is not recorded" {
    serve
    OLLAMA_API_KEY=s3cret ask --json >reply.json
    is server/requests.jsonl .headers.authorization '"Bearer s3cret"'
    lacks "$(cat reply.json)" s3cret
}

@test "a stored reply needs no server, and only the request's content finds it" {
    serve 'say("reply " + count)'
    same "$(ask --store store)" "reply 1"
    same "$(ask --store store --timeout 5 --jobs 1)" "reply 1"
    for change in --seed=1 --temperature=1 --num-ctx=99 --max-tokens=99 --model=gemma; do
        reply=$(ask --store store "$change")
        lacks "$reply" "reply 1"
    done
    same "$(requests)" 6
    stop_server
    same "$(ask --store store --iteration 1)" "reply 2"
}

@test "a damaged stored reply is named, and is not asked for again" {
    serve
    ask --store store
    truncate -s 50 store/*
    run -1 ask --store store
    has "$output" "$(echo store/*): this stored reply is damaged"
    same "$(requests)" 1
}

@test "a prompt with a BOM and CRLF is the same request; an empty one is none" {
    serve
    printf 'one\ntwo\n' | ollama-gen -m llama3 --store store
    printf '\xef\xbb\xbfone\r\ntwo\r\n' | ollama-gen -m llama3 --store store
    run -1 ollama-gen -m llama3 /dev/null
    same "$(requests)" 1
}

@test "property: a damaged stream gives a whole record, or one line and no file" {
    serve 'response.end(process.mainModule.require("fs").readFileSync(prompt.trim()))'
    for api in ollama openai; do
        jq -jc --arg api $api 'select(if $api == "ollama" then strings | contains("eval_count") else objects | .usage end)' \
            "$ROOT/tests/fuzz/answers.jsonl" >answer
        node "$ROOT/tests/support/cases.js" damaged 11 30 answer
        ollama-gen -m llama3 --api $api <<<answer
        for answer in case-*; do
            rm -f out
            if ollama-gen -m llama3 --api $api --retries 0 --json -o out <<<"$answer" 2>message; then
                is out '[.response, .finishReason | type]' '["string","string"]'
            else
                same "$? $(wc -l <message)" "1 1"
                [[ ! -e out ]]
            fi
        done
    done
}
