dataset-check(1) "solassay"

# NAME

dataset-check - judge a dataset's tests

# SYNOPSIS

*dataset-check* *-d* _DIR_ [*--prepare*] [_OPTION_]... _DATASET_...

# DESCRIPTION

The end of *make check-dataset*, which has graded the contracts by then. Prints a
line a task, what falls short, surviving mutants as diffs, and back doors that were
missed. docs/tasks.md has the rules.

# OPTIONS

*-d, --directory* _DIR_
	The folder of the check; make uses _RESULTS_/.check.

*--prepare*
	Write the right, wrong and empty contracts to try, and print the tasks' names.

*--no-mutants*
	Judge without mutants and back doors.

*--tasks* _NAMES_, *--encoding* _NAME_
	As in *dataset-split*(1).

*-o, --output* _FILE_
	Also write the report as JSON.

# EXIT STATUS

0 if every task is sound, 3 if one falls short, 1 if files are missing, 2 for bad usage.
