sol-explain(1) "solassay"

# NAME

sol-explain - have a model explain each finding

# SYNOPSIS

*sol-scan* _PATH_ | *sol-triage* | *sol-explain* [_OPTION_]...

# EXAMPLES

Have llama3 explain the findings on a contract, and print the report. This needs a model.

```
sol-scan examples/Token.sol | sol-triage | sol-explain -m llama3 | sol-render
```

Let a command stand in for the model, and print each finding's explanation:

```
sol-scan examples/Token.sol | sol-triage |
    sol-explain -m stub --command 'echo "Read this function again."' | jq -c '.findings[] | {check, explanation}'
```

# DESCRIPTION

Reads a review as JSON, adds a model's *explanation* to each finding, and changes nothing else. The model
is codestral:22b unless you name another. If it cannot be asked, *sol-explain* warns and prints the review
all the same.

# OPTIONS

*-m, --model* _MODEL_, *--api* _API_, *--host* _HOST_, *--key-variable* _NAME_, *--provider* _NAME_++
*--temperature* _T_, *--model-seed* _N_, *--system* _FILE_, *--think* _LEVEL_, *--top-p* _P_, *--extra* _JSON_++
*--command* _COMMAND_, *--price* _IN_/_OUT_, *--budget* _DOLLARS_, *--timeout* _SECONDS_, *--retries* _N_, *--gen-jobs* _N_
	As in *ollama-gen*(1).

*--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	The context window (8192, doubled until the prompt should fit) and the longest reply (1024).

*--cache* _DIR_
	Where replies are kept: solassay/replies under *XDG_CACHE_HOME*, or ~/.cache.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with or without explanations, 1 for bad input, 2 for bad usage.
