sol-task(1) "solassay"

# NAME

sol-task - make tasks from a Foundry or Hardhat project

# SYNOPSIS

*sol-task* [*-d* _DATASET_] [_OPTION_]... _FILE.sol_|_FOLDER_

# EXAMPLE

	sol-task -d private ~/vault/src/Vault.sol

# DESCRIPTION

What *make new-task FROM=* runs. It makes a task of the file, or of each source under
_FOLDER_ that has tests. The file is the reference, its comments and signatures are the prompt,
the project's tests that reach it are the hidden tests, and what those import is the context.
It runs the tests on the original, and lists those that it leaves out. The project is only
read. docs/tasks.md has the rules.

# OPTIONS

*-d, --directory* _DIR_
	The dataset to add to (tasks). A task that exists is never replaced.

*--name* _NAME_
	The name of one file's task, in place of the file's.

*--all-tests* yes|no
	Also take the test files that would make every sample slow to compile (no).

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	As in *sol-test*(1). Give the benchmark the same.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if a task was made, 1 if none was, 2 for bad usage.
