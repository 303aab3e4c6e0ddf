sol-mutate(1) "solassay"

# NAME

sol-mutate - make copies of a contract with one small mistake each

# SYNOPSIS

*sol-compile* _FILE.sol_ | *sol-mutate* [*-d* _DIR_]

# EXAMPLES

List the ids of a contract's mutants:

```
sol-compile examples/Token.sol | sol-mutate | jq -r '.mutants[].id'
```

Show what the first mutant changes:

```
sol-compile examples/Token.sol | sol-mutate | jq -r '.mutants[0].diff'
```

# DESCRIPTION

A mutant is a copy of a contract with one small mistake, which good tests should catch. Prints JSON with
*mutants*, each with *id*, *operator*, *line*, *diff* and *source*. An id, such as withdraw.drop-check.2,
names the function, so it stays the same when other functions change. A mutant may fail to compile. Inline
assembly is not mutated. The operators are:

*drop-check*, *drop-modifier*, *drop-assignment*, *drop-event*, *drop-call*
	Remove one check, modifier, assignment, event or call.

*flip-comparison*, *shift-bound*, *swap-operator*
	Negate a comparison or drop a !; exchange < and <=, or > and >=; exchange an
	arithmetic or logical operator.

*tx-origin*
	Replace msg.sender with tx.origin.

*late-update*
	Move a change of state after the next call that could re-enter.

# BACK DOORS

It also prints *doors*, each with *id*, *operator*, *diff* and *source*. A door is the source's last
contract, with something added that lets anyone do harm. *make check-dataset* uses doors to check that a
task's scene (docs/scenes.md) catches attacks.

*drain*, *selfdestruct*, *sweep*, *call*, *twocall*
	Take the ether of a contract that has a payable function, or the tokens of one that calls transfer. The
	attacker takes them directly, through an arbitrary call, or after making itself the contract's keeper.

*role*, *mint*, *allowance*
	Set a variable that holds addresses or rights, balances, or allowances; or approve
	anyone for the contract's tokens.

*init*, *freeze*, *delegatecall*
	Run the constructor again, stop every function that changes state, or run any code.

# OPTIONS

*-d, --directory* _DIR_
	Write each mutant's source as _DIR_/ID.sol instead, removing other .sol files there.

*--rewrite* _SEED_
	Print the source with harmless changes instead, which the seed chooses: operands change
	places, a require becomes an if, branches are exchanged, and updates are spelt out.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for bad input, 2 for bad usage.
