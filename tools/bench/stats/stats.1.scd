stats(1) "solassay"

# NAME

stats - work out a run's figures

# SYNOPSIS

*stats* [*--table*] [_data.json_]++
*stats* *--rank* [_data.json_]++
*stats* *--compare* _A_ _B_ [*--json*] [_data.json_]

# EXAMPLES

Make a small run of three samples. Then print its table, and its figures as JSON with pass@1 and pass@3:

```
work=$(mktemp -d)
mk-gen --run make -m reference --iterations 3 --dataset datasets/simple/HelloWorld --results "$work" >/dev/null
stats --table "$work/data.json"
stats --k '1 3' "$work/data.json"
```

# DESCRIPTION

Reads a run's data.json and prints its stats.json, whose keys docs/results.md and docs/statistics.md
define. It warns if a model's replies have different digests, since they then came from different models
under one name.

# OPTIONS

*--table*
	Print a table of the models instead. *withstood* counts the samples that were solved and that no attack
	harmed. Only a task with a scene is attacked: the column shows "-" if no task has one. If only some have,
	it also says of how many samples, as in 7/10.

*--compare* _A_ _B_
	Compare the final results of two models on their shared tasks. If _A_ and _B_ are two runs (folders or
	data.json files), compare each model that both have; two runs of one model each are compared whatever the
	names. It then warns of each task whose hidden tests or scene differ.

*--rank*
	Write comparisons.json instead: the models in order, and the comparison of every pair,
	corrected for the number of pairs. docs/statistics.md has its keys.

*--k* _LIST_
	The k of pass@k, such as '1 3 10'. 1 is always included, and the default is 1, 5, 10 and 100.

*--audits*
	Read episodes from *audit-grade*(1) or *audit-agent*(1), one a line, and print each
	model's mean score over tasks, with a Wilson interval.

*--json*
	With *--compare*, print JSON: *comparisons*, each with *a*, *b*, *tasks*, *unshared* and, under *solved*,
	*withstood*, *secure* and *compiled*: *a*, *b*, *difference*, *interval*, *p*, *distinguishable* and
	*tasks*. *withstood* covers the tasks that have a scene for both, and is null if there is none.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or damaged file, 2 for bad usage.
