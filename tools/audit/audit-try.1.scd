audit-try(1) "solassay"

# NAME

audit-try - run a patch against a flaw's exploit

# SYNOPSIS

*audit-try* *--task* _ID_ *--flaw* _NAME_ [*--seed* _N_] [_PATCH_]

# EXAMPLES

Try the right fix for a re-entrancy flaw, and then a wrong one, which is refused with a reason:

```
flaw=datasets/audit/task1/flaws/reentrancy
audit-try --task task1 --flaw reentrancy $flaw/fix.sol
audit-try --task task1 --flaw reentrancy $flaw/wrong/no-contracts.sol
```

# DESCRIPTION

Checks whether a Solidity patch, in the file _PATCH_ or on standard input, mends one flaw. Prints JSON
with *mended* and, if that is false, a *reason*. *audit-server*(1) and *audit-grade*(1) use it for the
report mode's patches.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and the seed of its variant.

*--flaw* _NAME_
	The name of the flaw's folder.

*--mode* _MODE_, *--split* _SPLIT_
	Only the report mode is accepted.

*--dataset* _DIR_
	Use this task, or folder of tasks, instead of the shipped ones.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, 1 without one, 2 for bad usage.
