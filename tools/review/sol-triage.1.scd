sol-triage(1) "solassay"

# NAME

sol-triage - keep the findings that are new and grave enough, and gate

# SYNOPSIS

*sol-scan* _PATH_ | *sol-triage* [_OPTION_]...

# EXAMPLES

Keep only the High findings on a contract:

```
sol-scan examples/Token.sol | sol-triage --min-severity high | jq -r '.findings[].check'
```

Accept today's findings as a baseline. The gate then holds, since no finding is new:

```
work=$(mktemp -d)
sol-scan examples/Token.sol -o "$work/scan.json"
sol-triage --write-baseline "$work/baseline.json" "$work/scan.json" >/dev/null
sol-triage --baseline "$work/baseline.json" --fail-on medium "$work/scan.json" | sol-render
```

# DESCRIPTION

Filters the findings of *sol-scan*(1). Its exit status is the gate, which can fail a CI job. It prints the
review even when the gate trips.

# OPTIONS

*--min-severity* _LEVEL_
	Keep findings of at least this severity: high, medium (the default), low, informational or optimization.
	A finding that trips the gate is always kept.

*--fail-on* high|medium|low|none
	Set the gate: exit with 3 on a finding of at least this severity. The default is fail_on in
	slither.config.json, or none.

*--baseline* _FILE_, *--write-baseline* _FILE_
	*--write-baseline* records all current findings in _FILE_. With *--baseline*, those are not reported and
	do not trip the gate.

*--allow-partial*
	Accept that Slither could not analyse some of the code.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 if the gate holds, 3 if it trips, 1 for bad input or a partial review, 2 for bad usage.
