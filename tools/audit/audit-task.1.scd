audit-task(1) "solassay"

# NAME

audit-task - print an audit task as an agent sees it

# SYNOPSIS

*audit-task* *--task* _ID_ [*--seed* _N_] [_OPTION_]...

# DESCRIPTION

Prints the first observation of an episode. See docs/audit.md.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and a variant of it. With *any*, or with no task in the prove and write modes, the seed
	chooses the task.

*--reference*, *--remembered*
	Print an episode for *audit-grade*(1) instead: the right audit, or one of all listed
	flaws, present or not.

*--list*
	Only list the tasks.

*--mode* _MODE_, *--split* _SPLIT_
	report (the default), prove or write; and for the last two, train or test.

*--dataset* _DIR_
	A task's folder, or a folder of them, instead of those shipped.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or unfit task, 2 for bad usage.
