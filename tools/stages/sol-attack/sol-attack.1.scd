sol-attack(1) "solassay"

# NAME

sol-attack - attack a compiled contract while it is in honest use

# SYNOPSIS

*sol-attack* *--scene* _FILE_ [*--attack* _FILE_] [_OPTION_]... [_FILE.solc.json_]

*sol-attack* *--compare* [_OPTION_]... [_PAIR.json_]

# DESCRIPTION

Performs a scene on the output of *sol-compile*(1). The stranger is played by a seeded
search, or by one Attack contract. docs/scenes.md says how to write both, and what the
search can find. The same input always gives the same record.

The record has *format* and *status*:

*withstood*
	No harm was done. If that is because an Attack did not compile, called a cheatcode or
	met a limit, *rejected* says so. Otherwise, after an Attack, *calls* tells its last story,
	with the reason for each turn that reverted.

*harmed*
	*harm* is a sentence. *calls* lists the honest steps and what the stranger did between
	them, cut down to what the harm needs, and replayed. A contract that calls a cheatcode
	during the search, or keeps it from ending, is harmed, with no calls.

*skipped*
	Nothing compiled, or a run of *--if-passed* did not pass.

*absent*
	The scene's file is empty.

# COMPARING

With *--compare* there is no scene: *sol-fix*(1) uses it to run a patch. The input has *format*;
*original* and *patched*, each with *abi* and *bytecode*; *suspects*, the names of the functions to call
most; and *place* and *units*, a source's name and solc's *sources* for it, whose literals become arguments.

Both versions are deployed 24 times, and get the same 48 calls each time. The record's *status* is
compared, undeployed, or stopped with a *reason*. Each of its *tallies* has *function*, *isNew*, *count*,
an *example*, a *role* and an *outcome*. The roles are deployer, user, stranger, and lure: the
stranger's contract, in a transaction of the deployer's. The outcomes are:

*same*, *still*
	It worked alike in both; the latter with no visible effect. Visible are the result, the events,
	balances, and up to 16 views that take nothing, an address or a number.

*near*, *differs*, *vanishes*
	It worked in both. An effect differs by at most 1%, differs by more, or is gone.

*lost*, *refused*, *panics*
	It worked only in the original. It is refused if an argument was zero or it had no visible effect.

*gained*, *idle*
	It worked only in the patched version; the latter changed nothing.

*profits*
	In the patched version, the stranger gained by it, or its code ran as the contract's own.

*ignores*
	In the patched version, a payment was made to fail, and the views changed as if it had not.

*reentered*, *reenters*, *loots*
	A call within the call had another effect than the two in turn: in the original; in the patched
	version; and there to the stranger's gain.

# OPTIONS

*-s, --scene* _FILE_
	The scene. If it is a task's scene.sol, it may import the task's helpers and context.

*--attack* _FILE_
	Holds a contract named Attack, which plays the stranger in twelve stories.

*--masquerade*
	Make the honest parties look like the Attack: they have code, and about as much gas. A contract
	that refuses callers by their looks is then harmed either way.

*--as-attack*
	If the search does harm, add *attack*: the source of an Attack that makes the same calls.
	It may do no harm in other stories, so try it.

*--seed* _N_
	Of the stories and the search (1).

*--if-passed* _FILE_
	A record of *sol-test*(1). It may be given several times.

*--compare*
	Play two versions of a contract, as above.

*--load-only*
	Read no compilation; report *loads* and *error*.

*--cpu-limit*, *--memory-limit*, *--solc-version*, *--solc*, *--imports*, *--optimize*, *--via-ir*
	As in *sol-test*(1). The scene and the Attack are always compiled by the pinned solc.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, also for harm; 1 without one, as when the scene does not load; 2 for bad
usage.
