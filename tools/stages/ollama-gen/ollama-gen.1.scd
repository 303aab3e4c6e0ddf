ollama-gen(1) "solassay"

# NAME

ollama-gen - ask a model, and print its reply

# SYNOPSIS

*ollama-gen* *-m* _MODEL_ [_OPTION_]... [_PROMPT_]

# DESCRIPTION

Sends the file _PROMPT_, or standard input, as one chat message. The server is told
not to cut the prompt or slide its window, so a prompt that does not fit is an
error.

A reply is complete when the server says that it is done. One that is cut off, or that the
model or a filter refuses, is a reply too, marked by its *finishReason*. Anything else is a
fault and gives no output. A temporary fault (a busy or failing server, a lost connection)
is retried after 0.5 s, then twice as long each time. docs/models.md says what becomes of
rate limits, and of fields that a server refuses.

# OPTIONS

*-m, --model* _MODEL_
	The model *reference* needs no server: it answers with *--reference* _FILE_.

*--json*
	Print the whole record. docs/results.md has its keys.

*--temperature* _T_, *--top-p* _P_, *--seed* or *--model-seed* _N_, *--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	Sampling (0.2, none, 0, 8192, 4096). The value none leaves a field out.

*--extra* _JSON_
	An object to merge into the request's body.

*--command* _COMMAND_, *--task* _DIR_
	Run a shell command in place of a server, in a new folder that holds the prompt, the context and
	skeleton of that task, and its visible tests if the prompt has them. Its reply is src/_NAME_.sol if it
	writes that, and else what it prints.

*--price* _IN_/_OUT_, *--budget* _DOLLARS_
	Dollars for a million tokens, and the sum after which no further try starts.

*--iteration* _N_
	Added to the seed.

*--api* ollama|openai
	The protocol. With openai, *--num-ctx* is not sent: the window is the server's.

*--system* _FILE_
	A system prompt.

*--think* true|false|_LEVEL_
	Ollama's *think*, or OpenAI's *reasoning_effort* (none for false, medium for true).
	Left to the model by default.

*--after* _FILE_
	Continue the record in _FILE_, with its settings: send its prompt, its reply, and
	_PROMPT_ as feedback. If _PROMPT_ is empty, or the chat does not fit the window, the
	record has no reply and the *finishReason* not_asked or no_room.

*--provider* _NAME_
	Keep stored replies apart from those of another server's model of the same name.

*--key-variable* _NAME_
	The environment variable that holds the key.

*--store* _DIR_
	Keep each reply in _DIR_ under the hash of its request, and look there first.

*--host* _HOST_
	Instead of *OLLAMA_HOST* or *OPENAI_BASE_URL*.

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

# EXAMPLE

	ollama-gen -m llama3 <prompt.md | sol-extract | sol-compile | sol-slither
