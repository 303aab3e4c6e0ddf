audit-grade(1) "solassay"

# NAME

audit-grade - work out the reward of an audit

# SYNOPSIS

*audit-grade* [*--task* _ID_] [*--seed* _N_] [_FILE_]

# EXAMPLES

Grade the right audit of a task, and print its reward:

```
audit-task --task task1 --reference | audit-grade | jq .reward
```

Grade actions of your own. This agent ends the episode at once:

```
echo '[{"action_type": "finalize"}]' | audit-grade --task task1 | jq .score
```

# DESCRIPTION

Replays and grades episodes; an episode is one attempt at one task (docs/audit.md). The input is either
one episode's actions, as a JSON list or one after another, or a log of whole episodes. Each of those has
*mode*, *task_id*, *seed* and *actions*, as *audit-server --log* writes them. A log may have any length,
and one episode up to 64 MB.

Prints each episode on a line, with *score*, *reward*, *done*, and each step's info under *steps*.

# OPTIONS

*--task* _ID_, *--seed* _N_
	The task, and the seed of its variant. The seed also chooses the task if _ID_ is *any*, or is left out in
	the prove or write mode.

*--prose-credit* _X_
	The credit for a right patch given in words, not code, from 0 to 1 (0.5). It overrides an episode's own
	*prose_credit*.

*--mode* _MODE_, *--split* _SPLIT_
	The mode and split of input that does not name its own.

*--dataset* _DIR_
	Use this task, or folder of tasks, instead of the shipped ones.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a reward, 1 for bad input or a failed grader, 2 for bad usage.
