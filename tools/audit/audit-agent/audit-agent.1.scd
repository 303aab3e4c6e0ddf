audit-agent(1) "solassay"

# NAME

audit-agent - have a model play an audit episode

# SYNOPSIS

*audit-agent* *--task* _ID_ [*--seed* _N_] [*-m* _MODEL_] [_OPTION_]...

# EXAMPLES

Have llama3 audit a task, and print its score. This needs a model.

```
audit-agent --task task1 -m llama3 | jq .score
```

Let a command stand in for the model. This one reports no flaws, so it earns only the credit for
finishing:

```
audit-agent --task task1 -m idle --command 'echo "[]"' | jq .reward
```

# DESCRIPTION

The baseline agent. It plays one episode (one attempt at one task; see docs/audit.md), and prints it with
its *score*. It takes no hint and reads no reward before the end.

In the report mode it asks the model for findings, and asks once more if it can read none. It then asks
for a patch to each of up to eight findings.

In the prove mode it asks for an Attack contract and, if that does harm, for a patch. In the write mode it
asks for the contract. It runs each answer and shows the model the result, for up to three tries.

If *ENV_URL* is set, it plays on that audit server, and otherwise in its own process. It asks Ollama,
unless *API_BASE_URL* names an OpenAI-style server, whose key is in *HF_TOKEN*. *MODEL_NAME* stands in for
*-m*.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and the seed of its variant. The seed also chooses the task if _ID_ is *any*, or is left out in
	the prove or write mode.

*--name* _NAME_
	Record the episode under this name instead of the model's.

*-m, --model* _MODEL_, *--api* _API_, *--host* _HOST_, *--key-variable* _NAME_, *--provider* _NAME_++
*--temperature* _T_, *--model-seed* _N_, *--system* _FILE_, *--think* _LEVEL_, *--top-p* _P_, *--extra* _JSON_++
*--command* _COMMAND_, *--price* _IN_/_OUT_, *--budget* _DOLLARS_, *--timeout* _SECONDS_, *--retries* _N_, *--gen-jobs* _N_
	As in *ollama-gen*(1).

*--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	The context window (8192, doubled until the prompt should fit) and the longest reply (1024).

*--cache* _DIR_
	Where replies are kept: solassay/replies under *XDG_CACHE_HOME*, or ~/.cache.

*--prose-credit* _X_
	The credit for a right patch given in words, not code, from 0 to 1 (0.5).

*--mode* _MODE_, *--split* _SPLIT_
	_MODE_ is report (the default), prove or write. In the last two, _SPLIT_ is train or test.

*--dataset* _DIR_
	Use this task, or folder of tasks, instead of the shipped ones.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a score; 1 if the model or the environment cannot be asked; 2 for bad usage.
