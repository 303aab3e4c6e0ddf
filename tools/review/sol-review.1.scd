sol-review(1) "solassay"

# NAME

sol-review - review Solidity with Slither and a local model

# SYNOPSIS

*sol-review* [_OPTION_]... _PATH_...

# EXAMPLES

List Slither's High and Medium findings on a contract:

```
sol-review --no-explain examples/Token.sol
```

Also have llama3 explain each finding and propose a patch, which is checked. This needs a model.

```
sol-review -m llama3 --fix examples/Token.sol
```

# DESCRIPTION

Reports Slither's findings on your code, with a model's explanations and, if you ask, its patches. It runs
*sol-scan*(1), *sol-triage*(1), *sol-explain*(1), *sol-fix*(1) and *sol-render*(1) in a row.

_PATH_ is a file, a folder, a Foundry, Hardhat or Truffle project, a folder of those, or solc's standard
JSON input. The model is codestral:22b unless you name another. docs/review.md is the guide.

# OPTIONS

*--no-explain*
	Do not ask the model to explain the findings.

*--fix*, *--patch* _FILE_
	Ask the model for patches, and check them. *--patch* also writes the diff to _FILE_.

*--save* _FILE_
	Save the review as JSON, for *sol-render*(1).

*--min-severity* _LEVEL_
	Keep findings of at least this severity: high, medium (the default), low, informational or optimization.
	A finding that trips the gate is always kept.

*--fail-on* high|medium|low|none
	Set the gate: exit with 3 on a finding of at least this severity. The default is fail_on in
	slither.config.json, or none.

*--baseline* _FILE_, *--write-baseline* _FILE_
	*--write-baseline* records all current findings in _FILE_. With *--baseline*, those are not reported and
	do not trip the gate.

*-f, --format* text|json|markdown|sarif|github|diff
	*github* prints workflow annotations. *diff* prints only the patches that passed their checks.

*--fix-tries* _N_
	How many patches to try for a finding (3). The model is told why each one failed.

*--test-command* _COMMAND_
	The command that tests a patch. It runs in a copy of the project, for at most 30 minutes. The default is
	*forge test* or *npx hardhat test*, if the folder of tests has files.

*-m, --model* _MODEL_, *--api* _API_, *--host* _HOST_, *--key-variable* _NAME_, *--provider* _NAME_++
*--temperature* _T_, *--model-seed* _N_, *--system* _FILE_, *--think* _LEVEL_, *--top-p* _P_, *--extra* _JSON_++
*--command* _COMMAND_, *--price* _IN_/_OUT_, *--budget* _DOLLARS_, *--timeout* _SECONDS_, *--retries* _N_, *--gen-jobs* _N_
	As in *ollama-gen*(1).

*--num-ctx* _TOKENS_, *--max-tokens* _TOKENS_
	The context window (8192, doubled until the prompt should fit) and the longest reply (1024).

*--cache* _DIR_
	Where replies are kept: solassay/replies under *XDG_CACHE_HOME*, or ~/.cache.

*--include-tests*, *--include-dependencies*
	Review tests and mocks, or imported libraries, too.

*--exclude* _GLOB_
	Leave out these files or folders. It may be given several times.

*--scope* _FILE_
	Review only what _FILE_ lists: a path or a glob on each line. A line that names nothing is an error.

*--since* _REF_
	Report, and fail on, only the findings that the git commit _REF_ did not have.

*--allow-partial*
	Accept that Slither cannot analyse some of the code. The report names it either way.

*--solc-version* _VERSION_, *--solc* _PROGRAM_
	Use this compiler instead of the one that the configuration or the pragmas choose.

*--encoding* _NAME_
	The encoding of the sources (UTF-8).

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	The limits of one compilation or analysis (3600, 8192).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

3 if a finding trips the gate that *--fail-on* sets. Otherwise 1 if any of the code could not be reviewed,
and 0 if all was. 2 for bad usage.
