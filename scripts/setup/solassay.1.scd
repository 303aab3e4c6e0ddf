solassay(1) "solassay"

# NAME

solassay - measure how safely language models write and audit Solidity

# SYNOPSIS

*solassay* [*-j*_N_] [_TARGET_]... [_VARIABLE_=_VALUE_]...

# EXAMPLES

Grade one task's reference solution, as if a model had written it, and print the table of results:

```
solassay all MODELS=reference DATASET=datasets/simple/HelloWorld RESULTS="$(mktemp -d)"
```

List Slither's findings on a contract, without a model's explanations:

```
solassay review TARGET=examples/Token.sol REVIEW_FLAGS=--no-explain
```

# DESCRIPTION

Runs solassay's make targets in the current directory. It writes _results/_ there, and reads _config.mk_
if there is one. It takes every option of *make*(1). *solassay help*, or *--help*, lists the targets and
variables; *--version* prints the version. *solassay doctor* checks the installation.

If the current directory lacks a path under _datasets/_, _prompts/_ or _examples/_, the installed one is
used. docs/glossary.md defines the words of these pages.

# FILES

_PREFIX_/lib/solassay
	The programs, datasets, toolchain and docs. Never written.

$XDG_CACHE_HOME/solassay
	Other compilers, the demo's model, and the replies of *sol-review*(1).

$TMPDIR/solassay-_UID_
	The workers' sockets and logs.

# EXIT STATUS

As make's: 0 on success, 2 on failure.

# SEE ALSO

*ollama-gen*(1), *sol-review*(1), *audit-server*(1)
