audit-check(1) "solassay"

# NAME

audit-check - prove audit tasks by running them

# SYNOPSIS

*audit-check* [*--variants* _N_] [_FOLDER_]

# EXAMPLES

Check one shipped task, as it is written and in one seeded variant:

```
audit-check --variants 1 datasets/audit/task1
```

# DESCRIPTION

Runs each task's exploits and fixes, to make the checks listed in docs/audit-tasks.md. _FOLDER_ defaults
to the report mode's shipped tasks. If it holds benchmark tasks, their flaws/ are checked. If a task
fails, the report goes to standard output, even with *-o*.

# OPTIONS

*--variants* _N_
	How many seeded variants of each task to check, from seed 1 (3).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if every task is sound, 3 if one fails a check, 1 for an invalid folder, 2 for bad usage.
