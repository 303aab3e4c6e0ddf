audit-agent(1) "solassay"

# NAME

audit-agent - have a model play an audit episode

# SYNOPSIS

*audit-agent* *--task* _ID_ [*--seed* _N_] [*-m* _MODEL_] [_OPTION_]...

# DESCRIPTION

The baseline. In the report mode it asks the model for findings, once more if none can be read,
then for a patch to each of up to eight. In the prove mode it asks for an Attack and, if that does
harm, for a patch; in the write mode, for the contract. It runs each of those, and shows the model
what came of it, for up to three tries. It takes no hint and reads no reward before
the end. Prints the episode with its *score*.

With *ENV_URL* it plays on that server, and otherwise in its own process. With *API_BASE_URL*
it asks that OpenAI-style server, with the key in *HF_TOKEN*; otherwise Ollama. *MODEL_NAME*
stands in for *-m*.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and a variant of it. With *any*, or with no task in the prove and write modes, the seed
	chooses the task.

*--name* _NAME_
	To file the episode under, instead of the model's.

*-m, --model* _MODEL_, *--api* _API_, *--host* _HOST_, *--key-variable* _NAME_, *--provider* _NAME_++
*--temperature* _T_, *--model-seed* _N_, *--system* _FILE_, *--think* _LEVEL_, *--top-p* _P_, *--extra* _JSON_++
*--command* _COMMAND_, *--price* _IN_/_OUT_, *--budget* _DOLLARS_, *--timeout* _SECONDS_, *--retries* _N_, *--gen-jobs* _N_
	As in *ollama-gen*(1).

*--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	The window is 8192, doubled until the prompt should fit. A reply has at most 1024.

*--cache* _DIR_
	Where replies are kept: solassay/replies under *XDG_CACHE_HOME*, or ~/.cache.

*--prose-credit* _X_
	For a right patch in words, from 0 to 1 (0.5).

*--mode* _MODE_, *--split* _SPLIT_
	report (the default), prove or write; and for the last two, train or test.

*--dataset* _DIR_
	A task's folder, or a folder of them, instead of those shipped.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a score; 1 if the model or the environment cannot be asked; 2 for bad usage.
