audit-grade(1) "solassay"

# NAME

audit-grade - work out the reward of an audit

# SYNOPSIS

*audit-grade* [*--task* _ID_] [*--seed* _N_] [_FILE_]

# DESCRIPTION

Reads the actions of one episode, as a JSON list or one after another; or whole episodes,
each with *mode*, *task_id*, *seed* and *actions*, as *audit-server --log* writes them. Prints each
episode on a line, with *score*, *reward*, *done*, and each step's info under *steps*.
A log may have any length, and one episode up to 64 MB.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and a variant of it. With *any*, or with no task in the prove and write modes, the seed
	chooses the task.

*--prose-credit* _X_
	For a right patch in words, from 0 to 1 (0.5).
	It overrides an episode's own *prose_credit*.

*--mode* _MODE_, *--split* _SPLIT_
	For actions or episodes that do not name their own.

*--dataset* _DIR_
	A task's folder, or a folder of them, instead of those shipped.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a reward, 1 for bad input or a failure of the machinery, 2 for bad usage.
