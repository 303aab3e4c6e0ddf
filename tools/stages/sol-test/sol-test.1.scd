sol-test(1) "solassay"

# NAME

sol-test - run Mocha or Foundry tests on a compilation

# SYNOPSIS

*sol-test* *--test* _FILE_ [*--helpers* _DIR_] [_OPTION_]... [_FILE.solc.json_]

# DESCRIPTION

Runs one Mocha file against the output of *sol-compile*(1), on a new chain. The chain
starts at 2026-01-01T00:00:00Z, which is also what Date.now() tells the tests, and
each block is one second after the last unless a test moves the clock. Tests are
code, and run with your rights.

The record has *format*, *status* (passed, failed, skipped if nothing compiled, absent if
_FILE_ is empty), *returnCode*, *stdout* (Mocha's summary), *stderr*, *passed*, *failed*,
*errors* (of hooks), and *tests*, each with *title*, *state* (passed, failed or pending),
and *error* or *gas*. A declared test that did not get to run has failed.

An *error* names a custom error, unless Hardhat cannot decode the compilation, as with
structs nested some 60 deep. It then shows the revert's data; no *state* changes.

# FOUNDRY TESTS

A _FILE_ that ends in .sol holds unit, fuzz and invariant tests of Foundry's kind. They run
with forge's defaults, a fixed seed and the settings in the task's context/foundry.toml, and
without ffi, files, forks or environment. *--gas-limit* does not apply. A reply that the
tests do not compile with has failed them. docs/foundry.md has the rest.

Every test fails if the reply calls a cheatcode, halts inside a test that it is inlined into,
or declares a name such as assert that tests rely on. This remains uncaught:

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

A call to the cheatcodes whose data is not a selector and whole words only reverts.

# OPTIONS

*-t, --test* _FILE_
	The tests.

*--helpers* _DIR_
	Contracts that the tests deploy. They are compiled once, by the pinned compiler,
	and their names win over those in the sample.

*--gas-limit* _GAS_
	For each transaction and call (6000000). It bounds the memory of an endless loop.

*--bail*
	Stop at the first failure; for Foundry tests, after the group that has it.

*--seed* _TEXT_
	Give Mocha tests accounts that are drawn from this, in place of Hardhat's usual ones, and a
	function *drawn*(_least_, _most_) for whole numbers.

*--load-only*
	Read no compilation; report *loads*, *declared* and *error*.

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	Limits of one job (60, 3072). Time spent waiting for a core is not counted.
	A job that meets a limit or crashes is tried once more on a new worker.

*--solc-version*, *--solc*, *--imports*, *--optimize*, *--via-ir*
	As in *sol-compile*(1). What the tests need is compiled as the reply was, so these matter
	only with *--load-only*, but for *--solc*.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, also when tests fail; 1 without one, as when _FILE_ does not load; 2
for bad usage.
