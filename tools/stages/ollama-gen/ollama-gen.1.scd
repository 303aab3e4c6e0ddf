ollama-gen(1) "solassay"

# NAME

ollama-gen - ask a model, and print its reply

# SYNOPSIS

*ollama-gen* *-m* _MODEL_ [_OPTION_]... [_PROMPT_]

# EXAMPLES

Ask llama3 to solve a task, and list Slither's findings on its contract. This needs a model.

```
ollama-gen -m llama3 datasets/simple/HelloWorld/prompt.md | sol-extract | sol-compile | sol-slither
```

Print the whole record of a reply. The built-in model *reference* answers with a file, and needs no
server:

```
task=datasets/simple/HelloWorld
ollama-gen -m reference --reference $task/reference.sol --json $task/prompt.md | jq .
```

# DESCRIPTION

Sends the file _PROMPT_, or standard input, as one chat message. The server is told
not to cut the prompt or slide its window, so a prompt that does not fit is an
error.

A reply is complete when the server says that it is done. An answer that is cut off, or a refusal by the
model or a filter, counts as a reply too, and its *finishReason* says so. Anything else is a fault and
gives no output. A temporary fault (a busy or failing server, a lost connection) is retried after 0.5 s,
then twice as long each time. docs/models.md says what becomes of rate limits, and of fields that a server
refuses.

# OPTIONS

*-m, --model* _MODEL_
	The model to ask. The model *reference* needs no server: it answers with *--reference* _FILE_.

*--json*
	Print the reply's whole record, not only its text. docs/results.md has its keys.

*--temperature* _T_, *--top-p* _P_, *--seed* or *--model-seed* _N_, *--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	The temperature (0.2), top-p (none), seed (0), context window (8192) and longest reply (4096). The value
	none leaves that field out of the request.

*--extra* _JSON_
	An object to merge into the request's body.

*--command* _COMMAND_, *--task* _DIR_
	Run a shell command in place of a server. It runs in a new folder that holds the prompt, the context and
	skeleton of the task in _DIR_, and the visible tests if the prompt has them. The reply is src/_NAME_.sol
	if the command writes that file, and otherwise what it prints.

*--price* _IN_/_OUT_, *--budget* _DOLLARS_
	The price in dollars of a million input and output tokens, and the sum after which no further request
	starts.

*--iteration* _N_
	The sample's number, which is added to the seed.

*--api* ollama|openai
	The protocol. With openai, *--num-ctx* is not sent: the window is the server's.

*--system* _FILE_
	A system prompt.

*--think* true|false|_LEVEL_
	Ollama's *think*, or OpenAI's *reasoning_effort* (none for false, medium for true).
	Left to the model by default.

*--after* _FILE_
	Continue the chat in _FILE_, a record from *--json*, with its settings. This sends its prompt, its reply,
	and _PROMPT_ as feedback. The new record has no reply if _PROMPT_ is empty (*finishReason* not_asked) or
	the chat does not fit the window (no_room).

*--provider* _NAME_
	Keep stored replies apart from those of another server's model of the same name.

*--key-variable* _NAME_
	The environment variable that holds the key.

*--store* _DIR_
	Keep each reply in _DIR_ under the hash of its request, and look there first.

*--host* _HOST_
	The server to ask, instead of *OLLAMA_HOST* or *OPENAI_BASE_URL*.

*--timeout* _SECONDS_, *--retries* _N_
	The time for one try, queueing and loading included (1800), and how many tries
	may follow a temporary fault (3).

*--jobs* or *--gen-jobs* _N_
	How many of this user's processes on this machine may ask one server at once (2).

*--encoding* _NAME_
	The encoding of the prompt (UTF-8).

*--check*
	Only check that the server is up and has the models, which *-m* lists. Warns of a
	missing chat template, a short context window and a cloud model.

*--list*
	Only list the server's local text models, smallest first.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# ENVIRONMENT

*OLLAMA_HOST* is read as Ollama's own clients read it. *OPENAI_BASE_URL*, such as
http://127.0.0.1:8000/v1, has no default. *OLLAMA_API_KEY* or *OPENAI_API_KEY* is sent as
a bearer token, and is never written or shown.

# EXIT STATUS

0 with a reply, 1 without one, 2 for bad usage.
