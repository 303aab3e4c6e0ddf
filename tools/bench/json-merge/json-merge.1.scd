json-merge(1) "solassay"

# NAME

json-merge - merge a sample's files into its verdict, and verdicts into data.json

# SYNOPSIS

*json-merge* *--sample* _STEM_ [*--task* _FILE_] [*--model* _NAME_]++
*json-merge* [*--run* _FILE_] [*--list* _FILE_ | _VERDICT_...]++
*json-merge* *--reply* [_FILE.gen.json_]

# DESCRIPTION

Without *--sample*, *--reply* or *--lines*, writes data.json from the verdicts named, or listed on
standard input, holding one in memory at a time. docs/results.md has the formats.

# OPTIONS

*--sample* _STEM_
	Decide the outcome from _STEM_.gen.json, .sol, .solc.json, .slither.json, .hardhat.json and
	.hidden.json, and *withstood* from _STEM_.attack.json; without that file it is null.

*--task* _FILE_, *--model* _NAME_
	The sample's task.json, from *dataset-split*(1), and the name to file it under.

*--rounds* _N_, *--reference* _FILE_
	Add the verdicts of repair rounds, _STEM_.r1.json and on, and the gas in the
	reference's .hardhat.json.

*--price* _IN_/_OUT_
	Dollars for a million tokens, for the *cost* of a reply whose server gave none.

*--lines*
	Print the samples of a data.json, one a line.

*--diffs*
	With *--lines*, give each round of repair a *diff*: the unified diff from the contract before it.

*--list* _FILE_
	The verdicts' paths, one a line.

*--run* _FILE_
	Write run.json instead: these settings, with what the verdicts and the replies beside them
	tell of who answered, and when.

*--reply*
	Print the reply's text.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or damaged file, 2 for bad usage.
