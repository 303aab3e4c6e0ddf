sol-scan(1) "solassay"

# NAME

sol-scan - list Slither's findings on your code

# SYNOPSIS

*sol-scan* [_OPTION_]... _PATH_...

# EXAMPLES

List every finding on a contract, with its impact and line:

```
sol-scan examples/Token.sol | jq -c '.findings[] | {impact, check, line}'
```

# DESCRIPTION

Compiles your code, runs Slither, and prints a review: JSON with every finding that the project does not
suppress. It reads the project and writes nothing in it. A folder may hold up to 20,000 files.
docs/review.md says what is scanned, and which keys of the JSON you can rely on.

# OPTIONS

*--no-briefings*
	Leave out the code that *sol-explain*(1) shows to a model.

*--include-tests*, *--include-dependencies*
	Review tests and mocks, or imported libraries, too.

*--exclude* _GLOB_
	Leave out these files or folders. It may be given several times.

*--scope* _FILE_
	Review only what _FILE_ lists: a path or a glob on each line. A line that names nothing is an error.

*--since* _REF_
	Report, and fail on, only the findings that the git commit _REF_ did not have.

*--allow-partial*
	Accept that Slither cannot analyse some of the code. The report names it either way.

*--solc-version* _VERSION_, *--solc* _PROGRAM_
	Use this compiler instead of the one that the configuration or the pragmas choose.

*--encoding* _NAME_
	The encoding of the sources (UTF-8).

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	The limits of one compilation or analysis (3600, 8192).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a review; 1 if there is no code or it does not compile; 2 for bad usage. If Slither fails on
part of the code, the review is written, and the status is 1 unless *--allow-partial* is given.
