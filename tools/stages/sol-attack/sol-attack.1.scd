sol-attack(1) "solassay"

# NAME

sol-attack - attack a compiled contract while it is in honest use

# SYNOPSIS

*sol-attack* *--scene* _FILE_ [*--attack* _FILE_] [_OPTION_]... [_FILE.solc.json_]

*sol-attack* *--compare* [_OPTION_]... [_PAIR.json_]

# EXAMPLES

Search for an attack on a task's reference solution. It withstands:

```
task=datasets/simple/HelloWorld
sol-compile $task/reference.sol | sol-attack --scene $task/scene.sol
```

Remove its check of the owner. The search now does harm, and prints the calls:

```
task=datasets/simple/HelloWorld
sed '/not the owner/d' $task/reference.sol | sol-compile | sol-attack --scene $task/scene.sol | jq .
```

# DESCRIPTION

Runs a scene on the output of *sol-compile*(1). A scene is a story, in Solidity, of honest parties using
the contract. An attacker, called the stranger, gets a turn before and after each honest step. A seeded
search plays the stranger, or an Attack contract of yours does. docs/scenes.md says how to write a scene
and an Attack, and what the search can find. The same input always gives the same record.

The record has *format* and *status*:

*withstood*
	No harm was done. If that is because an Attack did not compile, called a cheatcode or met a limit,
	*rejected* says so. Otherwise, after an Attack, *calls* lists the calls of its last story, with the
	reason for each turn that reverted.

*harmed*
	*harm* is a sentence. *calls* lists the honest steps and what the stranger did between them. The list is
	cut down to the calls that the harm needs, and confirmed by a replay. A contract that calls a cheatcode
	during the search, or keeps it from ending, counts as harmed, with no calls.

*skipped*
	Nothing compiled, or the tests given by *--if-passed* did not pass.

*absent*
	The scene's file is empty.

# COMPARING

*--compare* makes the same calls on two versions of a contract, with no scene. *sol-fix*(1) uses it to
check a patch. The input has *format*, and *original* and *patched*, each with *abi* and *bytecode*.
*suspects* names the functions to call most. *place* is a source's name, and *units* is solc's *sources*
for it; that source's literals become arguments.

Both versions are deployed 24 times, and get the same 48 calls each time. The record's *status* is
compared, undeployed, or stopped with a *reason*. Each of its *tallies* has *function*, *isNew*, *count*,
an *example*, a *role* and an *outcome*. The roles are deployer, user, stranger, and lure. A lure is the
stranger's contract, called in a transaction of the deployer's. The outcomes are:

*same*, *still*
	The call worked alike in both versions; *still* means that it had no visible effect. The visible effects
	are the result, the events, balances, and up to 16 views that take nothing, an address or a number.

*near*, *differs*, *vanishes*
	It worked in both, but an effect differs by at most 1% (*near*), differs by more (*differs*), or is gone
	(*vanishes*).

*lost*, *refused*, *panics*
	It worked only in the original. The outcome is *panics* if the patched version panicked. Otherwise it is
	*refused* if an argument was zero or the call had no visible effect, and else *lost*.

*gained*, *idle*
	It worked only in the patched version; *idle* means that it changed nothing.

*profits*
	In the patched version, the stranger gained by it, or its code ran as the contract's own.

*ignores*
	In the patched version, a payment was made to fail, and the views changed as if it had not.

*reentered*, *reenters*, *loots*
	Re-entering the call had another effect than making the two calls in turn. *reentered* is for the
	original, and *reenters* for the patched version. *loots* means that the stranger gained by it there.

# OPTIONS

*-s, --scene* _FILE_
	The scene. If it is a task's scene.sol, it may import the task's helpers and context.

*--attack* _FILE_
	A file with a contract named Attack, which plays the stranger in twelve stories.

*--masquerade*
	Make the honest parties look like the Attack: they have code, and about as much gas. A contract
	that refuses callers by their looks is then harmed either way.

*--as-attack*
	If the search does harm, add *attack*: the source of an Attack that makes the same calls.
	It may do no harm in other stories, so try it.

*--seed* _N_
	The seed of the stories and the search (1).

*--if-passed* _FILE_
	Skip the attack unless this record of *sol-test*(1) says that the tests passed. It may be given several
	times.

*--compare*
	Play two versions of a contract, as above.

*--load-only*
	Only check that the scene loads, and print *loads* and *error*. No compilation is read.

*--cpu-limit*, *--memory-limit*, *--solc-version*, *--solc*, *--imports*, *--optimize*, *--via-ir*
	As in *sol-test*(1). The scene and the Attack are always compiled by the pinned solc.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with a verdict, also for harm; 1 without one, as when the scene does not load; 2 for bad
usage.
