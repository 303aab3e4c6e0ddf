include "text";
include "review";

# GitHub refuses a comment of over 65,536 characters.
def room: 63000;
def block($language): .[:6000] | plain_lines | map(sub("^\\s*:(?=:)"; ": ")) | join("\n") | fenced($language);

def section: [
  "### \(.impact): \(.title | markdown)",
  "\(.file | markdown), line \(.line) · [\(.check)](\(.reference)) · \(.confidence | ascii_downcase) confidence",
  (code_lines | block("solidity")),
  (.description | block("text")),
  (.explanation // empty | "\(byline | markdown):", (.text | block("text"))),
  (select(.explanation | not) | "Fix: \(.advice | markdown)"),
  (.fix // empty | fix_status[:1000] | markdown)
] | join("\n\n");

def repeat: "- Also \(.file | markdown), line \(.line): \(first_line | markdown)";

([findings_for_github] | groups) as $groups
| ([
  "<!-- solassay-review -->", "## \(headline)", (footnotes, unread, caveat | markdown), gate,
  (select($groups != []) | ["| findings | severity | detector |", "| --- | --- | --- |",
    ($groups[] | "| \(length) | \(.[0].impact) | \(.[0].check | markdown) |")] | join("\n"))
] | join("\n\n")) as $head
| [($groups[] | to_entries[] | .key as $index | .value | if is_brief($index) then repeat else section end),
  (.patch // "" | select(. != "") | "### Checked patches\n\n"
    + if length > 6000 then "They are too long to show; use `--patch FILE`." else block("diff") end)]
| reduce .[] as $part ({text: $head, left: 0};
    if .left == 0 and (.text + $part | utf8bytelength) < room then .text += "\n\n" + $part else .left += 1 end)
| .text + (if .left > 0 then "\n\n\(.left) more did not fit. Run `sol-review` to see them all." else "" end) + "\n"
