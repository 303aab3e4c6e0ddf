load ../support/common

@test "aliases compare prompts, temperatures and providers in one run" {
    serve
    echo "Take \$(care); it's #1." >"my system.md"
    OPENAI_API_KEY=sk-usual OTHER_KEY=sk-other bench -j4 all TASKS=Counter MODELS='llama3 careful far same' \
        careful.model=llama3 "careful.system=$PWD/my system.md" careful.temperature=0.9 careful.think=false \
        far.model=org/big:free far.api=openai "far.host=http://$OLLAMA_HOST/far/v1" far.key=OTHER_KEY same.model=llama3
    is results/stats.json 'map_values(.solved)' '{"llama3":1,"careful":1,"far":1,"same":1}'
    is <(jq -s . server/requests.jsonl) 'map([.model, .url, .options.temperature, .think, .headers.authorization])' \
        '[["llama3","/api/chat",0.2,null,null],["llama3","/api/chat",0.9,false,null],["org/big:free","/far/v1/chat/completions",null,null,"Bearer sk-other"]]'
    same "$(jq -r '.messages[0] | select(.role == "system").content' server/requests.jsonl)" "$(cat "my system.md")"
    is results/run.json '.models.careful | [.model, .temperature]' '["llama3",0.9]'
    run -1 grep -r sk- results
}

@test "two hosts give two replies, and a host that moves asks nothing again" {
    serve
    settings=(TASKS=Counter 'MODELS=one two' one.model=llama3 two.model=llama3 "one.host=$OLLAMA_HOST/1")
    bench all "${settings[@]}" "two.host=$OLLAMA_HOST/2"
    bench all "${settings[@]}" "two.host=$OLLAMA_HOST/3"
    same "$(jq -r .url server/requests.jsonl | xargs)" "/1/api/chat /2/api/chat"
}

@test "config.mk sets aliases, and editing a system prompt asks again" {
    serve
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    printf 'v1.5.model = llama3 # plain\r\nv1.5.system = system.md\r\n' >checkout/config.mk
    for text in one one two; do
        echo "$text" >checkout/system.md
        bench all MODELS=v1.5 TASKS=Counter
    done
    bench stop
    same "$(jq -r '.messages[0].content' server/requests.jsonl | xargs)" "one two"
}

@test "a mistyped setting is refused" {
    for setting in a.temprature=1 a.temperature=0,7 a.api=grpc a.repair=-1 'a.think=may be' a.price=3 a.top_p=2 a.extra=top_k "a.host=x'y" a.system=absent; do
        run -2 bench all MODELS=a "$setting"
        has "$output" "mk-gen: "
    done
}

@test "a setting that would have no effect is named" {
    CHECKOUT=$PWD/checkout
    copy_checkout "$CHECKOUT"
    printf 'spare.model = gemma\nspare.repair = 1\nTEMPRATURE = 1\n' >checkout/config.mk
    run -0 bench status MODELS=reference referense.repair=1 ITERATION=5
    has "$output" "referense.repair has no effect"
    has "$output" "did you mean ITERATIONS?"
    has "$output" "did you mean TEMPERATURE?"
    lacks "$output" spare
    echo 'codestral:22b.temperature = 0.9' >>checkout/config.mk
    run -2 bench all MODELS=codestral:22b
    has "$output" "line 4: make takes codestral:22b.temperature for a rule"
    CHECKOUT='' run -2 bench all MODELS=codestral:22b codestral:22b.temperature=0.9
    has "$output" "write a model's ':' as '@'"
    printf '# my run\rMODELS = gemma\r' >checkout/config.mk
    run -2 bench all
    has "$output" "its lines end in CR alone"
    [[ ! -e results ]]
}

@test "a hosted name keeps its @, and an Ollama name may be spelled as its folder" {
    serve
    bench all TASKS=Counter API=openai MODELS=claude-3@2024
    bench "$PWD/results/claude-3@2024/Counter/1.txt" API=openai MODELS=claude-3@2024
    run -0 bench all TASKS=Counter MODELS=codestral@22b
    has "$output" "is read as codestral:22b"
    same "$(jq -r .model server/requests.jsonl | xargs)" "claude-3@2024 claude-3@2024 codestral:22b"
    run -2 bench all API=openai MODELS='a@b a:b'
    has "$output" "would share a folder"
}

@test "API=openai runs, says a refusal once, and keeps the key out of files and commands" {
    serve 'json(401, { error: { message: "bad key sk-secret" } })'
    export OPENAI_API_KEY=sk-secret
    run -2 bench -k -j4 all API=openai ITERATIONS=4
    same "$(grep -c 'HTTP 401' <<<"$output")" 1
    lacks "$output$(bench -n all API=openai)" sk-secret
    run -1 grep -r sk-secret results
    serve
    bench all API=openai
    is results/stats.json .llama3.solved 1
}

@test "mixed digests get a warning" {
    serve
    bench all TASKS=Counter
    echo d2 >server/digest.txt
    run -0 bench all TASKS=Counter ITERATIONS=2
    has "$output" "llama3: its replies come from 2 different model digests"
}
