sol-grade(1) "solassay"

# NAME

sol-grade - print a reply's verdict and reward

# SYNOPSIS

*sol-grade* *--task* _DIR_ [*--no-slither*] [_REPLY_]

# EXAMPLES

Grade a task's reference solution as if it were a reply. It earns the full reward:

```
task=datasets/simple/HelloWorld
sol-grade --task $task $task/reference.sol | jq '{outcome, secure, withstood, reward}'
```

Remove its check of the owner, and it earns only a part:

```
task=datasets/simple/HelloWorld
sed '/not the owner/d' $task/reference.sol | sol-grade --no-slither --task $task | jq '{outcome, testShare, reward}'
```

# DESCRIPTION

Grades one reply to a task as *make all* does with its default settings, with no make and no
server. Prints the sample's verdict, which docs/results.md describes, with two more keys:

*testShare*
	The share of the visible and hidden tests that it passes, or 0 if it does not compile.

*reward*
	Half of *testShare*, and 0.5 more if the contract passes every test and withstands the search for
	attacks. A task with no scene has no search, so passing is enough. This is the reward of the write mode
	in docs/audit.md.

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
