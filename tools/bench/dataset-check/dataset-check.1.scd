dataset-check(1) "solassay"

# NAME

dataset-check - judge a dataset's tests

# SYNOPSIS

*dataset-check* *-d* _DIR_ [*--prepare*] [_OPTION_]... _DATASET_...

# EXAMPLES

Grade one task's right, wrong and empty contracts, as *make check-dataset MUTANTS=no VARIANTS=0* does.
Then judge its tests by those results:

```
work=$(mktemp -d) task=datasets/simple/HelloWorld
mk-gen --run make --job check --mutants no --variants 0 --dataset $task --results "$work" >/dev/null
dataset-check -d "$work/.check" --no-mutants $task
```

# DESCRIPTION

The last step of *make check-dataset*, which has by then run each task's tests on right and wrong
contracts. Prints a line for each task, the rules that it breaks, the mutants that its tests let pass (as
diffs), and the back doors that its scene missed. docs/tasks.md has the rules, and docs/glossary.md the
terms.

# OPTIONS

*-d, --directory* _DIR_
	The folder of the check; make uses _RESULTS_/.check.

*--prepare*
	Only write the right, wrong and empty contracts to grade, and print the tasks' names.

*--no-mutants*
	Judge without mutants and back doors.

*--tasks* _NAMES_, *--encoding* _NAME_
	As in *dataset-split*(1).

*-o, --output* _FILE_
	Also write the report as JSON.

# EXIT STATUS

0 if every task is sound, 3 if one breaks a rule, 1 if files are missing, 2 for bad usage.
