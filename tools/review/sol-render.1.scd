sol-render(1) "solassay"

# NAME

sol-render - lay a review out for people or for GitHub

# SYNOPSIS

*sol-render* [*--format* _FORMAT_] [_REVIEW.json_]

# DESCRIPTION

Text from the source or a model cannot act as markup, a mention, a terminal escape or a
workflow command. The diff format alone is exact: write it to a file. Markdown is cut to
fit a GitHub comment, and says so.

# OPTIONS

*-f, --format* text|json|markdown|sarif|github|diff
	github is workflow annotations, and diff the checked patches alone.

*-o, --output* _FILE_
	Replace _FILE_ atomically instead of writing to standard output.

# EXIT STATUS

0 on success, 1 for bad input, 2 for bad usage.
