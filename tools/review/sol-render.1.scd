sol-render(1) "solassay"

# NAME

sol-render - lay a review out for people or for GitHub

# SYNOPSIS

*sol-render* [*--format* _FORMAT_] [_REVIEW.json_]

# EXAMPLES

Print a contract's findings as Markdown, for a comment on a pull request:

```
sol-scan examples/Token.sol | sol-triage | sol-render --format markdown
```

# DESCRIPTION

Prints a review's JSON in the chosen format. Text from the source or a model is escaped, so it cannot act
as markup, a mention, a terminal escape or a workflow command. Only the diff format is not escaped: write
it to a file. Long Markdown is cut to fit a GitHub comment, and says so.

# OPTIONS

*-f, --format* text|json|markdown|sarif|github|diff
	*github* prints workflow annotations. *diff* prints only the patches that passed their checks.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for bad input, 2 for bad usage.
