sol-triage(1) "solassay"

# NAME

sol-triage - keep the findings that are new and grave enough, and gate

# SYNOPSIS

*sol-scan* _PATH_ | *sol-triage* [_OPTION_]...

# DESCRIPTION

Passes the review on, also when the gate trips.

# OPTIONS

*--min-severity* _LEVEL_
	Keep findings at least this grave: high, medium (the default), low, informational or
	optimization. A finding that trips the gate is always kept.

*--fail-on* high|medium|low|none
	Exit 3 on a finding at or above this. The default is fail_on in slither.config.json,
	or none.

*--baseline* _FILE_, *--write-baseline* _FILE_
	Keep and gate only the findings that _FILE_ lacks; record all of today's.

*--allow-partial*
	Accept that Slither could not analyse some of the code.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if the gate holds, 3 if it trips, 1 for bad input or a partial review, 2 for bad usage.
