audit-check(1) "solassay"

# NAME

audit-check - prove audit tasks by running them

# SYNOPSIS

*audit-check* [*--variants* _N_] [_FOLDER_]

# DESCRIPTION

Makes the checks listed in docs/audit-tasks.md, on the report mode's shipped tasks unless _FOLDER_ is
given. Of benchmark tasks it proves the flaws. A report of what falls short always goes to standard output.

# OPTIONS

*--variants* _N_
	How many variants to prove, from seed 1 (3).

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if every task is sound, 3 if one falls short, 1 for an unfit folder, 2 for bad usage.
