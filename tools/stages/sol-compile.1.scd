sol-compile(1) "solassay"

# NAME

sol-compile - compile Solidity once, for every grader

# SYNOPSIS

*sol-compile* [_OPTION_]... [_FILE.sol_]

# DESCRIPTION

Compiles one source, of at most 2 MB, on a warm worker: for the Cancun EVM where
the compiler knows it, with the optimizer off, unless an option or the task's context says
otherwise. No import reads a URL, or a file outside that context.

Every compiler is asked for its version when it is loaded. A cached one that is wrong
or does not load is installed again; any other wrong one gives no verdict.

The record has *format*, *status* (compiled, error or no_code), *returnCode*, *stdout*,
*stderr* (solc's messages), *errors*, *cause* (syntax, type, import, pragma or other),
*solcVersion*, *codeSizes* (deployed bytes by contract), and solc's *input* and *output*.

# OPTIONS

*--solc-version* _VERSION_
	Use this version of npm's solc, installing it on first use.
	*auto* takes the newest that the pragmas allow and npm has. npm has no usable
	0.4.12 or 0.8.1, nor any before 0.4.11: a source that allows only those gets no verdict.

*--solc* _PROGRAM_
	Use a native solc.

*--imports* openzeppelin
	Allow imports from the pinned @openzeppelin/contracts.

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	Limits of one job (60, 3072). Time spent waiting for a core is not counted.
	A job that meets a limit or crashes is tried once more on a new worker.

*--optimize* _RUNS_, *--via-ir* yes|no
	Turn on the optimizer, and compile through Yul. Both are off by default.

*--task* _DIR_
	Put the source in its place in this task's context, whose files it may import and whose
	configuration chooses the compiler and its settings. The record's *place* is its name.

*--stop-workers*
	End the workers of all three graders, and compile nothing.

*--cache-folder*
	Print the folder that keeps what is fetched on first use, such as other
	compilers, and compile nothing. It is *build* in a checkout, and *solassay*
	under *XDG_CACHE_HOME* (~/.cache) once installed.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# ENVIRONMENT

Workers keep their sockets under *TMPDIR*, and exit after *SOLASSAY_IDLE_SECONDS*
(120) without a job.

# EXIT STATUS

0 with a verdict, also one against the source; 1 without one; 2 for bad usage.
