audit-flaws(1) "solassay"

# NAME

audit-flaws - write the mutants that the search can exploit as flaws

# SYNOPSIS

*audit-flaws* [*--tasks* _NAMES_] _FOLDER_...

# DESCRIPTION

Gives each task that has a scene and a reference its episodes for the prove mode. A mutant of
*sol-mutate*(1) becomes flaws/_ID_/ in the task's folder if it passes the visible tests, the search
harms it, and an Attack that repeats the search's calls harms it in other stories too, and does not harm the
reference. A flaw that exists is left as it is. Prints a line for each task.

# OPTIONS

*--tasks* _NAMES_
	Only these tasks.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, also if no flaw was found; 1 for an unfit task; 2 for bad usage.
