audit-try(1) "solassay"

# NAME

audit-try - run a patch against a flaw's exploit

# SYNOPSIS

*audit-try* *--task* _ID_ *--flaw* _NAME_ [*--seed* _N_] [_PATCH_]

# DESCRIPTION

Prints *mended* and, if it is false, a *reason*. The server and *audit-grade*(1) run every
patch in Solidity through it.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and a variant of it.

*--flaw* _NAME_
	The name of the flaw's folder.

*--mode* _MODE_, *--split* _SPLIT_
	Only the report mode is taken.

*--dataset* _DIR_
	A task's folder, or a folder of them, instead of those shipped.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, 1 without one, 2 for bad usage.
