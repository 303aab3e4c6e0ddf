sol-grade(1) "solassay"

# NAME

sol-grade - print a reply's verdict and reward

# SYNOPSIS

*sol-grade* *--task* _DIR_ [*--no-slither*] [_REPLY_]

# DESCRIPTION

Grades one reply to a task as *make all* does with its default settings, with no make and no
server. Prints the sample's verdict, which docs/results.md describes, with two more keys:

*testShare*
	The share of the visible and hidden tests that it passes, or 0 if it does not compile.

*reward*
	Half of that share, and 0.5 more if it is solved and withstands. In a task with no
	scene, solved is enough. This is the reward of the write mode in docs/audit.md.

The verdict names the hidden tests, so do not show it to the model.

# OPTIONS

*--task* _DIR_
	The task's folder.

*--no-slither*
	Skip Slither, which the reward does not need. *secure* is then null.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, whatever the reply; 1 without one, as when the tests do not load; 2 for bad usage.
