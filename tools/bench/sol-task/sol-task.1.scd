sol-task(1) "solassay"

# NAME

sol-task - make tasks from a Foundry or Hardhat project

# SYNOPSIS

*sol-task* [*-d* _DATASET_] [_OPTION_]... _FILE.sol_|_FOLDER_

# EXAMPLES

Make a Foundry project of one contract and one test, turn it into a task, and print the task's prompt:

```
work=$(mktemp -d)
mkdir "$work/src" "$work/test" && touch "$work/foundry.toml"
cp datasets/simple/HelloWorld/reference.sol "$work/src/HelloWorld.sol"
echo 'import "../src/HelloWorld.sol";
contract HelloTest {
    function testGreets() public { require(bytes(new HelloWorld().greet()).length == 13); }
}' >"$work/test/Hello.t.sol"
sol-task -d "$work/tasks" "$work/src/HelloWorld.sol"
cat "$work/tasks/HelloWorld/prompt.md"
```

# DESCRIPTION

Makes a task of the file, or of each source under _FOLDER_ that has tests. *make new-task FROM=* runs it.
The project is only read.

The file becomes the task's reference solution, and its comments and signatures become the prompt. The
project's tests that reach the file become the hidden tests. What those import becomes the context, which
a model's contract may import too.

It runs the tests on the original file, and lists those that it leaves out. docs/tasks.md has the rules.

# OPTIONS

*-d, --directory* _DIR_
	The dataset to add to (tasks). A task that exists is never replaced.

*--name* _NAME_
	The name of one file's task, in place of the file's.

*--all-tests* yes|no
	Also take the test files that would make every sample slow to compile (no).

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	As in *sol-test*(1). Run the benchmark with the same limits.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if a task was made, 1 if none was, 2 for bad usage.
