json-merge(1) "solassay"

# NAME

json-merge - merge a sample's files into its verdict, and verdicts into data.json

# SYNOPSIS

*json-merge* *--sample* _STEM_ [*--task* _FILE_] [*--model* _NAME_]++
*json-merge* [*--run* _FILE_] [*--list* _FILE_ | _VERDICT_...]++
*json-merge* *--reply* [_FILE.gen.json_]

# EXAMPLES

Make a small run. Then print each sample's outcome from its data.json, and the text of one reply:

```
work=$(mktemp -d)
mk-gen --run make --models reference --dataset datasets/simple/HelloWorld --results "$work" >/dev/null
json-merge --lines "$work/data.json" | jq -c '{model, task, outcome}'
json-merge --reply "$work/reference/HelloWorld/0.gen.json"
```

# DESCRIPTION

A sample is one answer of one model to one task, and its verdict is the file that joins its grades.
docs/results.md has the formats.

Without *--sample*, *--reply*, *--run* or *--lines*, it merges verdicts into data.json, holding one in
memory at a time. Name them as operands, or list them on standard input.

# OPTIONS

*--sample* _STEM_
	Write one sample's verdict. _STEM_ is the path that its files share, such as results/llama3/Escrow/0. The
	outcome comes from _STEM_.gen.json, .sol, .solc.json, .slither.json, .hardhat.json and .hidden.json, and
	*withstood* from _STEM_.attack.json. Without that file, *withstood* is null.

*--task* _FILE_, *--model* _NAME_
	The sample's task.json, from *dataset-split*(1), and the model's name.

*--rounds* _N_, *--reference* _FILE_
	Add the verdicts of _N_ rounds of repair (_STEM_.r1.json and on), and the reference's gas, from its
	.hardhat.json in _FILE_.

*--price* _IN_/_OUT_
	Dollars for a million tokens, for the *cost* of a reply whose server gave none.

*--lines*
	Print the samples of a data.json, one a line.

*--diffs*
	With *--lines*, give each round of repair a *diff*: the unified diff from the contract before it.

*--list* _FILE_
	The verdicts' paths, one a line.

*--run* _FILE_
	Write run.json instead. It has the settings in _FILE_, and who answered and when, according to the
	verdicts and their replies.

*--reply*
	Print the reply's text.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or damaged file, 2 for bad usage.
