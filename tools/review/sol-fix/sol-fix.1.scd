sol-fix(1) "solassay"

# NAME

sol-fix - ask a model for patches, and check them

# SYNOPSIS

*sol-scan* _PATH_ | *sol-triage* | *sol-fix* [_OPTION_]...

# EXAMPLES

Have llama3 patch a contract's findings, and print the patches that pass as a diff. This needs a model.

```
sol-scan examples/Token.sol | sol-triage | sol-fix -m llama3 | sol-render --format diff
```

Check a patch of your own, by letting a command stand in for the model. This one mends an unchecked call:

```
work=$(mktemp -d)
sed 's/owner.call{value: amount}("");/(bool ok, ) = & require(ok);/' examples/Token.sol >"$work/fixed.sol"
sol-scan examples/Token.sol | sol-triage |
    sol-fix -m mine --command "cat $work/fixed.sol" --fix-tries 1 | sol-render --format diff
```

# DESCRIPTION

Reads a review as JSON, asks a model for a patch to each finding, and makes the checks in docs/fixes.md.
It adds the result to the finding as *fix*. It also adds *patch* to the review: one diff of all the
patches that passed. Each patch builds on the earlier ones. Your sources are never written.

# OPTIONS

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

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	The limits of one compilation or analysis (3600, 8192).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with or without patches, 1 for bad input, 2 for bad usage.
