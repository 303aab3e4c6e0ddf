include "text";
include "review";

# Behind a bar, no line can pass for one of ours, or for a command to a CI runner.
def quoted: plain_lines[] | "  | \(.)" | rtrimstr(" ");

def is_harmless_diff: test("[\u0001-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]|\r[^\n]|\n\\s*::|##\\[") | not;

def padded($width): . + " " * ([$width - length, 1] | max);

def whole($is_first):
  (code_lines | plain_lines[]),
  "  Slither:", (.description | quoted),
  (.explanation // empty | "  \(byline | one_line):", (.text | quoted)),
  (select($is_first and (.explanation | not)) | "  In general:", ("\(.about)\nFix: \(.advice)" | quoted)),
  (.fix // empty | fix_status | plain_lines | "  \(.[0])", "  | \(.[1:][])"),
  (select($is_first) | "  See \(.reference)");

def brief: .lines |= map(select(.marked))[:6] | if .lines == [] then first_line | quoted else code_lines | plain_lines[] end;

(.findings | groups) as $groups
| [
  headline, footnotes, unread, caveat,
  (select($groups != []) | "", ($groups[]
    | "  \(length | tostring | padded(5))\(.[0].impact | ascii_upcase | padded(15))\(.[0].check)")),
  ([$groups[] | to_entries[]] | to_entries[] | .key as $number | .value.key as $index | .value.value
    | "", "\($number + 1). \(.impact | ascii_upcase) \(.check) at \(.file | one_line):\(.line) (\(.confidence | ascii_downcase) confidence)",
      if is_brief($index) then brief else whole($index == 0) end),
  (gate | "", .),
  (.patch // "" | select(. != "") | "",
    if is_harmless_diff then "The checked patches, for `git apply`:", "", rtrimstr("\n")
    else "The checked patches have text that a terminal or a CI runner would obey; use --patch FILE." end)
] | join("\n") + "\n"
