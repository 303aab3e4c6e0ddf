sol-feedback(1) "solassay"

# NAME

sol-feedback - say what a model should mend in its next try

# SYNOPSIS

*sol-feedback* [*--task* _FILE_] [*--attack*] _STEM_

# EXAMPLES

Grade a reply that does not compile, and print what its model would be told:

```
work=$(mktemp -d)
echo '{"task_id": "HelloWorld", "model": "m", "completion": "contract HelloWorld { uint x = y; }"}' >"$work/replies.jsonl"
mk-gen --run make --import "$work/replies.jsonl" --dataset datasets/simple/HelloWorld --results "$work/run" >/dev/null
sol-feedback "$work/run/m/HelloWorld/0"
```

# DESCRIPTION

Prints the message that a model gets in a round of repair, or nothing if there is nothing to mend. _STEM_
is the path that a sample's files share. It reads _STEM_.gen.json, .solc.json, .slither.json and
.hardhat.json, but never the hidden tests' results.

The message says that the reply was cut off or held no contract, or shows the first 2,500 bytes of the
compiler's errors, or lists up to eight failed visible tests. It adds up to eight of Slither's High or
Medium findings.

# OPTIONS

*--task* _FILE_
	The task.json from *dataset-split*(1). Findings that it allows are left out.

*--attack*
	Also read _STEM_.attack.json, and show its harm and up to 40 of its calls. Only a solved
	sample is attacked, so this tells the model that it passed the hidden tests.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for a missing or damaged file, 2 for bad usage.
