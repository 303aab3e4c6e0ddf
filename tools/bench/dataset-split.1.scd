dataset-split(1) "solassay"

# NAME

dataset-split - split datasets into prompts and tests

# SYNOPSIS

*dataset-split* [*-d* _DIR_] [_FOLDER_|_FILE.csv_]...

# DESCRIPTION

Reads task folders, folders of them, and CSV files (standard input with no
operand), and prints a JSON list of the tasks with the hashes of their parts, for
*mk-gen*(1). docs/tasks.md describes both forms. A task's *allow* lists the detectors
that its allow.txt covers everywhere, and *allowIn*, if any, each _detector_(_function_).

A duplicate name, a name that is unsafe in a path or a Makefile, and a task with
no test are refused, naming the row or folder, before anything is written.

# OPTIONS

*-d, --directory* _DIR_
	Write _DIR_/extracted_tests/NAME.js and, under _DIR_/.tasks/NAME, the prompt,
	hidden tests and helpers. A file that would not change keeps its timestamp.

*--tasks* _NAMES_
	Keep only these, separated by spaces or commas.

*--hide-tests*
	Keep the visible tests out of the prompts.

*--encoding* _NAME_
	The encoding of the text, as *iconv*(1) names it. The default is UTF-8.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for an unfit dataset, 2 for bad usage.
