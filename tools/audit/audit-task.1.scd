audit-task(1) "solassay"

# NAME

audit-task - print an audit task as an agent sees it

# SYNOPSIS

*audit-task* *--task* _ID_ [*--seed* _N_] [_OPTION_]...

# EXAMPLES

Print the flawed contract that an agent is given:

```
audit-task --task task1 | jq -r .source_code
```

List the tasks that the prove mode keeps for testing:

```
audit-task --list --mode prove --split test
```

# DESCRIPTION

Prints, as JSON, what an agent sees when it starts a task. See docs/audit.md.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and the seed of its variant. The seed also chooses the task if _ID_ is *any*, or is left out in
	the prove or write mode.

*--reference*, *--remembered*
	Print an episode for *audit-grade*(1) instead. *--reference* plays the right audit. *--remembered*
	(report mode only) reports all the task's flaws, even those that this variant has fixed.

*--list*
	Only list the tasks.

*--mode* _MODE_, *--split* _SPLIT_
	_MODE_ is report (the default), prove or write. In the last two, _SPLIT_ is train or test.

*--dataset* _DIR_
	Use this task, or folder of tasks, instead of the shipped ones.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or invalid task, 2 for bad usage.
