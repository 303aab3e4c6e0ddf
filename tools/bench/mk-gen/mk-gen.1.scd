mk-gen(1) "solassay"

# NAME

mk-gen - generate the Makefile of a run

# SYNOPSIS

*mk-gen* *--run* make *--models* _NAMES_ *--dataset* _PATHS_ [_OPTION_]...++
*dataset-split* *-d* _RESULTS_ _DATASET_ | *mk-gen* *--models* _NAMES_ [_OPTION_]... > _FILE_

# EXAMPLES

Plan a run of one task's reference solution, carry it out, and print the table of results:

```
mk-gen --run make --models reference --dataset datasets/simple/HelloWorld --results "$(mktemp -d)"
```

Count the samples that a larger run has still to make, without asking a model:

```
mk-gen --status --models 'llama3 mistral' --iterations 10 --dataset datasets/simple --results "$(mktemp -d)"
```

# DESCRIPTION

Plans a run, and prints the plan as a Makefile that *make -f* can run alone. With *--run* it saves that as
_RESULTS_/Makefile and carries it out. *make all*, *make check-dataset* and *make audit* call it for you.
docs/architecture.md says how it knows what is up to date.

A sample is one answer of one model to one task. The matrix is all the samples of a run: every model, task
and iteration. A run has at most 1,000,000 samples. docs/glossary.md defines the other terms.

# WHAT TO PLAN

*--job* bench|check|audit
	The benchmark (the default), a check of a dataset, or audits. The last two need *--run*.

*-m, --models* _NAMES_, *--iterations* _N_, *--repair* _N_, *--set* _NAME_._KEY_=_VALUE_
	The models, the samples of each task, the most rounds of repair, and one setting of a model or alias. See
	docs/models.md.

*--k* _LIST_
	The k of pass@k in stats.json, as *stats*(1) takes them.

*--repair-attacks* yes|no
	Whether repair shows a model the attack that harmed its contract (no).

*--dataset* _PATHS_, *--tasks* _NAMES_, *--encoding* _NAME_, *--hide-tests* yes|no
	Read the tasks from _PATHS_, and not from the output of *dataset-split*(1). _PATHS_ is one path, or paths
	and patterns separated by spaces. May be repeated.

*--goal* _PATH_
	Plan this one file of the results instead of the matrix. May be repeated.

*--import* _FILE_
	Store the replies in _FILE_, and plan their grading instead of the matrix. A reply to another task is
	refused, but with *--tasks* or *--some-tasks* it is skipped. *--model* _NAME_ gives the model for lines
	that name none.

*--shard* _I_/_N_
	Plan only every _N_th sample, from sample _I_ on.

*--mutants* yes|no, *--variants* _N_
	Whether a check tries mutants, and how many variants of an audit task it proves.

*--mode* _MODE_, *--split* _SPLIT_, *--seeds* _SEEDS_, *--prose-credit* _X_
	The episodes that an audit plays, and the credit for a patch in words.

*--api*, *--temperature*, *--seed* or *--model-seed*, *--num-ctx*, *--max-tokens*, *--system*, *--think*++
*--top-p*, *--extra*, *--price*, *--timeout*, *--retries*, *--gen-jobs*, *--budget*
	As in *ollama-gen*(1).

*--solc-version*, *--solc*, *--imports*, *--optimize*, *--via-ir*, *--cpu-limit*, *--memory-limit*, *--gas-limit*
	As in *sol-compile*(1) and *sol-test*(1).

*--results* _DIR_
	The folder of the results (results).

*--config* _FILE_
	Report the lines of this config.mk that make would misread or ignore.

# WHAT TO DO

*--run* _MAKE_
	Lock the results folder, and run the program _MAKE_ to build all that is missing.

*--install*
	Save the Makefile, and print its path. With *--dry-run*, no result changes.

*--status*
	Count the done, pending and failed samples.

*--finished* _FILE_
	List the up-to-date verdicts in _FILE_, and print how many are missing.

*--signature*
	Print a hash of the matrix and the settings, which must be equal for shards that run at the same time.

*--ask* _NAME_ *--* _ARGUMENT_...
	Run *ollama-gen*(1), or the one named by *--tool*, with the settings of this model or alias,
	and these arguments.

*--reask*
	Move stored replies that were really a server's faults to _RESULTS_/.replies/withdrawn, so that the next
	run asks again.

*--clean*
	Remove the files that runs wrote, except the stored replies.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for bad input or a failed step, 2 for bad usage, 3 if a checked task falls short.
