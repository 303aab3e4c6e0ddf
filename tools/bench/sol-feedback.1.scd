sol-feedback(1) "solassay"

# NAME

sol-feedback - say what a model should mend in its next try

# SYNOPSIS

*sol-feedback* [*--task* _FILE_] [*--attack*] _STEM_

# DESCRIPTION

Reads _STEM_.gen.json, .solc.json, .slither.json and .hardhat.json, and prints the
message for a round of repair: that the reply was cut off or held no contract, the first
2,500 bytes of the compiler's errors, or up to eight failed visible tests; and up to
eight High or Medium findings. It prints nothing if there is nothing to mend, and never
reads the hidden tests' results.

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
