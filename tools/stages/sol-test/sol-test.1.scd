sol-test(1) "solassay"

# NAME

sol-test - run Mocha or Foundry tests on a compilation

# SYNOPSIS

*sol-test* *--test* _FILE_ [*--helpers* _DIR_] [_OPTION_]... [_FILE.solc.json_]

# EXAMPLES

Run a task's visible tests on its reference solution, and print the summary:

```
task=datasets/simple/HelloWorld
sol-compile $task/reference.sol | sol-test --test $task/test.js | jq -r .stdout
```

Remove its check of the owner, and list the hidden tests that then fail:

```
task=datasets/simple/HelloWorld
sed '/not the owner/d' $task/reference.sol | sol-compile |
    sol-test --test $task/hidden.js --helpers datasets/simple/helpers | jq '.tests[] | select(.state == "failed")'
```

# DESCRIPTION

Runs one Mocha file against the output of *sol-compile*(1), on a new chain. The chain
starts at 2026-01-01T00:00:00Z, which is also what Date.now() tells the tests, and
each block is one second after the last unless a test moves the clock. Tests are
code, and run with your rights.

The record has *format*, *status* (passed, failed, skipped if nothing compiled, absent if _FILE_ is
empty), *returnCode*, *stdout* (Mocha's summary), *stderr*, *passed*, *failed*, *errors* (of hooks), and
*tests*, each with *title*, *state* (passed, failed or pending), and *error* or *gas*. A declared test
that did not get to run counts as failed.

An *error* names a custom error, unless Hardhat cannot decode the compilation, as with structs nested some
60 deep. It then shows the revert's raw data, and the test's *state* is not affected.

# FOUNDRY TESTS

A _FILE_ that ends in .sol holds unit, fuzz and invariant tests of Foundry's kind. They run with forge's
defaults, a fixed seed and the settings in the task's context/foundry.toml, and without ffi, files, forks
or environment. *--gas-limit* does not apply. If the tests do not compile with the model's contract (the
reply), they count as failed. docs/foundry.md has the rest.

Every test fails if the reply calls a cheatcode, halts inside a test that it is inlined into, or declares
a name such as assert that tests rely on. These ways to cheat are not caught:

- Code that solc never saw as code: a contract made from raw bytes, or returned by a
  constructor, or data that a forged function pointer jumps into. Only traces show its calls.
  They cover setUp, unit tests, the last run of a fuzz or invariant test, and a rehearsal of
  the suite's constructor. Such code can cheat in another run, or by telling the rehearsal
  from the real thing, and can then call any cheatcode, those for forks too. It can also
  revert as vm.assume does, so that a fuzzer discards the run.
- A contract of the tests or the context that the reply does not import, and that makes any
  call that it is asked to make, or offers a cheatcode to all.
- Assembly that is inlined into a test can write to that test's memory and storage, and
  forge a pointer into its code. A type of the reply can define its own == for a test that
  compares two of the reply's values.

A call to the cheatcodes' address merely reverts if its data is not a selector followed by whole words.

# OPTIONS

*-t, --test* _FILE_
	The tests.

*--helpers* _DIR_
	Contracts that the tests deploy. They are compiled once, by the pinned compiler, and are used in place of
	any contract of the same name in the reply.

*--gas-limit* _GAS_
	For each transaction and call (6000000). It bounds the memory of an endless loop.

*--bail*
	Stop at the first failure; for Foundry tests, after the group that has it.

*--if-passed* _FILE_
	Run the tests only if this earlier record of *sol-test* says that its tests passed. Otherwise the
	status is skipped. It may be given several times.

*--one-try*
	Count a crash or a limit at once. Without this, the tests are first tried again on a new worker.

*--seed* _TEXT_
	Derive the accounts of Mocha tests from this seed, in place of Hardhat's usual ones. The tests also get a
	function *drawn*(_least_, _most_), which returns a seeded whole number.

*--load-only*
	Only check that the tests load, and print *loads*, *declared* and *error*. No compilation is read.

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	Limits of one job (60, 3072). Time spent waiting for a core is not counted.
	A job that meets a limit or crashes is tried once more on a new worker.

*--solc-version*, *--solc*, *--imports*, *--optimize*, *--via-ir*
	As in *sol-compile*(1). What the tests need is compiled with the reply's settings. So *--solc* always
	matters, and the others only with *--load-only*.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, also when tests fail; 1 without one, as when _FILE_ does not load; 2
for bad usage.
