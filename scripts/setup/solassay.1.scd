solassay(1) "solassay"

# NAME

solassay - measure how safely language models write and audit Solidity

# SYNOPSIS

*solassay* [*-j*_N_] [_TARGET_]... [_VARIABLE_=_VALUE_]...

# DESCRIPTION

Runs solassay's make targets in the current directory, which gets _results/_ and may hold a
_config.mk_. It takes every option of *make*(1). *solassay help*, or *--help*, lists the targets and
variables; *--version* prints the version.

A path under _datasets/_, _prompts/_ or _examples/_ that the current directory lacks means the
installed one.

# EXAMPLES

```
solassay doctor
solassay -j8 all MODELS=reference DATASET=datasets/simple
solassay review TARGET=examples/Token.sol REVIEW_FLAGS=--no-explain
solassay audit MODELS=reference TASKS=task1
```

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
