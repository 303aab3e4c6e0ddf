mk-gen(1) "solassay"

# NAME

mk-gen - generate the Makefile of a run

# SYNOPSIS

*dataset-split* _DATASET_ | *mk-gen* *--models* _NAMES_ [_OPTION_]...

# DESCRIPTION

Turns models, tasks and iterations into targets, for mk/run.mk to include. It is
the only tool that knows the whole matrix. *make all* calls it for you.

Targets depend on stamps under _RESULTS_/.run. Each holds a hash of what a stage
depends on and is rewritten only when that changes, so a newer timestamp alone
reruns nothing. A run has at most 1,000,000 samples.

# OPTIONS

*-m, --models* _NAMES_, *--iterations* _N_
	The matrix, with the tasks that are read.

*--goal* _PATH_
	Plan this one file of the results instead. May be repeated.

*--import* _FILE_
	Store and plan the replies in _FILE_ instead. With *--some-tasks*, replies to other
	tasks are passed over and not refused.

*--repair* _N_, *--set* _NAME_._KEY_=_VALUE_
	Rounds of repair, and one setting of an alias; see docs/models.md.

*--finished* _FILE_
	List the up-to-date verdicts in _FILE_, and print how many are missing.

*--shard* _I_/_N_
	Plan only every _N_th sample, from sample _I_ on. With *--signature*, print instead a hash of
	the matrix and the settings, which shards must have in common to run at once.

*--results* _DIR_
	The folder of the results (results).

*--install*
	Update the stamps, save the Makefile under a name that holds its hash, and
	print that path. With *--dry-run*, the stamps are left as they are.

*--status*
	Count the done, pending and failed samples instead.

*--temperature*, *--seed*, *--num-ctx*, *--max-tokens*, *--api*, *--system*, *--think*
	As in *ollama-gen*(1).

*--solc-version*, *--solc*, *--imports*, *--cpu-limit*, *--memory-limit*, *--gas-limit*
	As in *sol-compile*(1) and *sol-test*(1).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for bad input, 2 for bad usage.
