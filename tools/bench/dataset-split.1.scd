dataset-split(1) "solassay"

# NAME

dataset-split - split datasets into prompts and tests

# SYNOPSIS

*dataset-split* [*-d* _DIR_] [_FOLDER_|_FILE.csv_]...

# EXAMPLES

List the names of a set's tasks:

```
dataset-split datasets/simple | jq -r '.tasks[].name'
```

Print a task's prompt as a model gets it:

```
work=$(mktemp -d)
dataset-split -d "$work" datasets/simple/HelloWorld >/dev/null
cat "$work/.tasks/HelloWorld/prompt.md"
```

# DESCRIPTION

Reads tasks from folders or CSV files, which docs/tasks.md describes. A folder is one task or a set of
them. With no operand it reads CSV from standard input. It prints JSON for *mk-gen*(1), whose *tasks*
lists each task with the hashes of its parts.

A task's *allow* lists the Slither detectors that its allow.txt waives everywhere. *allowIn*, if present,
lists those waived in one function, as _detector_(_function_).

It refuses a duplicate name, a name that is unsafe in a path or a Makefile, and a task with no test. It
then names the row or folder, and writes nothing.

# OPTIONS

*-d, --directory* _DIR_
	Write _DIR_/extracted_tests/NAME.js and, under _DIR_/.tasks/NAME, the prompt,
	hidden tests and helpers. A file that would not change keeps its timestamp.

*--tasks* _NAMES_
	Keep only these tasks, separated by spaces or commas.

*--hide-tests*
	Keep the visible tests out of the prompts.

*--encoding* _NAME_
	The encoding of the text, as *iconv*(1) names it. The default is UTF-8.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for an invalid dataset, 2 for bad usage.
