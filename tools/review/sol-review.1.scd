sol-review(1) "solassay"

# NAME

sol-review - review Solidity with Slither and a local model

# SYNOPSIS

*sol-review* [_OPTION_]... _PATH_...

# DESCRIPTION

Runs *sol-scan*(1), *sol-triage*(1), *sol-explain*(1), *sol-fix*(1) and *sol-render*(1) in a row.
_PATH_ is a file, a folder, a Foundry, Hardhat or Truffle project, a folder of those, or
solc's standard JSON input. The model is codestral:22b
unless you name another. docs/review.md is the guide.

# OPTIONS

*--no-explain*
	Ask for no explanation.

*--fix*, *--patch* _FILE_
	Ask for patches and check them; the latter also writes the diff to _FILE_.

*--save* _FILE_
	Keep the review, for *sol-render*(1).

*--min-severity* _LEVEL_
	Keep findings at least this grave: high, medium (the default), low, informational or
	optimization. A finding that trips the gate is always kept.

*--fail-on* high|medium|low|none
	Exit 3 on a finding at or above this. The default is fail_on in slither.config.json,
	or none.

*--baseline* _FILE_, *--write-baseline* _FILE_
	Keep and gate only the findings that _FILE_ lacks; record all of today's.

*-f, --format* text|json|markdown|sarif|github|diff
	github is workflow annotations, and diff the checked patches alone.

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

*--include-tests*, *--include-dependencies*
	Review tests and mocks, or imported libraries, too.

*--exclude* _GLOB_
	Leave out these files or folders. It may be given several times.

*--scope* _FILE_
	Review only what _FILE_ lists: a path or a glob on each line. A line that names nothing is an error.

*--since* _REF_
	Keep and gate only the findings that the git commit _REF_ did not have.

*--allow-partial*
	Accept that Slither cannot analyse some of the code. The report names it either way.

*--solc-version* _VERSION_, *--solc* _PROGRAM_
	Instead of the compiler that the configuration or the pragmas choose.

*--encoding* _NAME_
	Of the sources (UTF-8).

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	Of one compilation or analysis (3600, 8192).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if the gate holds, 3 if it trips, otherwise 1 if any of the code could not be reviewed, 2 for bad usage.
