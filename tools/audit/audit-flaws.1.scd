audit-flaws(1) "solassay"

# NAME

audit-flaws - write the mutants that the search can exploit as flaws

# SYNOPSIS

*audit-flaws* [*--tasks* _NAMES_] _FOLDER_...

# EXAMPLES

Find flaws for a copy of one task, and list them with the flaw that it already had:

```
work=$(mktemp -d)
cp -R datasets/simple/HelloWorld datasets/simple/helpers "$work"
audit-flaws "$work"
ls "$work/HelloWorld/flaws"
```

# DESCRIPTION

Makes flaws, the planted bugs of the prove mode, for each task that has a scene.sol and a reference.sol.
It prints a line for each task, and leaves existing flaws as they are.

A mutant from *sol-mutate*(1) is written to flaws/_ID_/ in the task's folder if it passes the visible
tests and the search of *sol-attack*(1) harms it. An Attack contract that repeats the search's calls must
also harm it under other seeds, and must not harm the reference.

# OPTIONS

*--tasks* _NAMES_
	Only these tasks.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, also if no flaw was found; 1 for an invalid task; 2 for bad usage.
