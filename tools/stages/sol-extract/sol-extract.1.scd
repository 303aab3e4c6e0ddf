sol-extract(1) "solassay"

# NAME

sol-extract - print the Solidity in a model's reply

# SYNOPSIS

*sol-extract* [*--test* _FILE_] [_REPLY_]

# DESCRIPTION

Finds code by its content, whatever its fence says and also without one. A later
version of a contract replaces an earlier one, unless it is an excerpt or was cut
short. Interfaces, libraries and base contracts given in other blocks are joined to
the contract that uses them, without the imports between them.

Thinking is not the answer. It lies inside <think>, <thinking>, <thought>,
<reasoning>, <seed:think>, [THINK], ◁think▷ or <|begin\_of\_thought|>, in the channel
<|channel>thought or <|channel|>analysis, or before a closing tag that nothing opened.
Thinking that never ends takes the rest of the reply. A tag in a comment, a string or
inline code, or one that a sentence talks about, is none.

A missing SPDX line is added. Nothing else is repaired. A reply with no contract
gives no output.

# OPTIONS

*-t, --test* _FILE_
	Prefer the contracts that these tests name in quotes.

*--task* _DIR_
	If this task has a skeleton.sol, join the reply to it. The reply may be the whole file,
	the contract alone, or only functions. A function that follows the whole contract corrects
	it. Tests, examples and copies of the imported files are left out.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 with or without a contract, 1 if the input cannot be read, 2 for bad usage.
