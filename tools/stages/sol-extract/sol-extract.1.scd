sol-extract(1) "solassay"

# NAME

sol-extract - print the Solidity in a model's reply

# SYNOPSIS

*sol-extract* [*--test* _FILE_] [_REPLY_]

# EXAMPLES

Take the contract out of a reply that has thinking and prose around it:

```
sol-extract <<'END'
<think>Perhaps contract Draft {} will do.</think>
Here is the contract:
pragma solidity ^0.8.20;
contract Counter { uint256 public count; }
I hope that this helps.
END
```

# DESCRIPTION

Recognises Solidity by its content, whatever its Markdown fence says, and also with no fence. A later
version of a contract replaces an earlier one, unless it is an excerpt or was cut short. Interfaces,
libraries and base contracts given in other blocks are joined to the contract that uses them, without the
imports between them.

A model's thinking is skipped. That is the text inside <think>, <thinking>, <thought>, <reasoning>,
<seed:think>, [THINK], ◁think▷ or <|begin\_of\_thought|>, in the channel <|channel>thought or
<|channel|>analysis, or before a closing tag that nothing opened. Thinking that never ends takes the rest
of the reply. A tag does not count if it is in a comment, a string or inline code, or if a sentence talks
about it.

A missing SPDX line is added. Nothing else is repaired. A reply with no contract
gives no output.

# OPTIONS

*-t, --test* _FILE_
	Prefer the contracts that these tests name in quotes.

*--task* _DIR_
	If this task has a skeleton.sol, fill that in with the reply. The reply may be the whole file, the
	contract alone, or only functions. A function that comes after the whole contract replaces the contract's
	version of it. Tests, examples and copies of the imported files are left out.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with or without a contract, 1 if the input cannot be read, 2 for bad usage.
