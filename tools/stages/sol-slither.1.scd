sol-slither(1) "solassay"

# NAME

sol-slither - list Slither's findings on a compilation

# SYNOPSIS

*sol-slither* [_OPTION_]... [_FILE.solc.json_]

# EXAMPLES

List the findings on a contract, gravest first:

```
sol-compile examples/Token.sol | sol-slither | jq -c '.findings[] | {impact, check, line}'
```

# DESCRIPTION

Runs all of Slither's detectors on the output of *sol-compile*(1). Neither a comment in the source nor a
settings file can hide a finding. Findings that lie wholly in an imported library are left out.

The record has *format*, *status*, *returnCode* (255 with findings, 0 without, 1 if not
analysed), *stdout*, *stderr* (the readable report) and *findings*, gravest first, each
with *check*, *impact*, *confidence*, *description*, *file*, *line*, *elements*,
*entryPoints* and *reference*.

*entryPoints* names the public and external functions through which the finding's code is reached, with
constructor, receive and fallback. A call through a function pointer counts as reaching every function of
its contract and of any library. A finding about a contract or a state variable has the entry points of
the functions that it lists, if any.

*status* is analysed, skipped (nothing compiled) or unanalysed. The last means that Slither crashed, met a
limit, or could not parse part of the source. An unanalysed contract never counts as free of findings.

# OPTIONS

*--cpu-limit* _SECONDS_, *--memory-limit* _MB_
	Limits of one job (60, 3072). Time spent waiting for a core is not counted.
	A job that meets a limit or crashes is tried once more on a new worker.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, whatever was found; 1 without one; 2 for bad usage.
