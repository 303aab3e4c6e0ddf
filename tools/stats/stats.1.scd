stats(1) "solassay"

# NAME

stats - work out a run's figures

# SYNOPSIS

*stats* [*--table*] [_data.json_]

# DESCRIPTION

Writes stats.json, whose keys docs/results.md defines.

# OPTIONS

*--table*
	Print a table of the models instead.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or damaged file, 2 for bad usage.
