sol-compile(1) "solassay"

# NAME

sol-compile - compile Solidity once, for every grader

# SYNOPSIS

*sol-compile* [_OPTION_]... [_FILE.sol_]

# EXAMPLES

Compile a contract, and print the status and the size of its code:

```
sol-compile examples/Token.sol | jq '{status, codeSizes}'
```

Print solc's messages for a source that does not compile. The exit status is still 0:

```
echo 'contract A { uint x = y; }' | sol-compile | jq -r .stderr
```

# DESCRIPTION

Compiles one source of at most 2 MB, and prints a JSON record for the other graders. It uses a worker: a
background process that keeps solc loaded, and starts by itself.

The target is the Cancun EVM if the compiler knows it, and the optimizer is off. An option can change the
settings, and so can a task's context: the other files of its project. No import reads a URL, or a file
outside that context.

Every compiler is asked for its version when it is loaded. A cached compiler that has the wrong version or
does not load is installed again. Any other compiler with the wrong version gives no verdict.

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
	Compile the source as part of this task's context. It may import the context's files, and the context's
	configuration chooses the compiler and its settings. The record's *place* is the source's path there.

*--stop-workers*
	End the solc, Slither and Hardhat workers, and compile nothing.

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

0 with a verdict, even that the source does not compile; 1 without one; 2 for bad usage.
