sol-fix(1) "solassay"

# NAME

sol-fix - ask a model for patches, and check them

# SYNOPSIS

*sol-scan* _PATH_ | *sol-triage* | *sol-fix* [_OPTION_]...

# DESCRIPTION

Adds *fix* to each finding, and *patch*, one diff of all that passed every check in
docs/fixes.md. Patches build on each other. The sources are never written.

# OPTIONS

*--fix-tries* _N_
	Patches to try for a finding (3). Each failure is fed back.

*--test-command* _COMMAND_
	Runs the project's tests, in a copy of it, within 30 minutes. The default is *forge test*
	or *npx hardhat test*, if the folder of tests has files.

*-m, --model* _MODEL_, *--api* _API_, *--host* _HOST_, *--key-variable* _NAME_, *--provider* _NAME_++
*--temperature* _T_, *--model-seed* _N_, *--system* _FILE_, *--think* _LEVEL_, *--top-p* _P_, *--extra* _JSON_++
*--command* _COMMAND_, *--price* _IN_/_OUT_, *--budget* _DOLLARS_, *--timeout* _SECONDS_, *--retries* _N_, *--gen-jobs* _N_
	As in *ollama-gen*(1).

*--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	The window is 8192, doubled until the prompt should fit. A reply has at most 1024.

*--cache* _DIR_
	Where replies are kept: solassay/replies under *XDG_CACHE_HOME*, or ~/.cache.

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	Of one compilation or analysis (3600, 8192).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with or without patches, 1 for bad input, 2 for bad usage.
