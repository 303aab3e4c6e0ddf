include "text";
include "review";

# Behind a bar, no line can pass for one of ours, or for a command to a CI runner.
def quoted: plain_lines[] | "  | \(.)" | rtrimstr(" ");

def is_harmless_diff: test("[\u0001-\u0008\u000b\u000c\u000e-\u001f\u007f-\u009f]|\r[^\n]|\n\\s*::|##\\[") | not;

[
  headline, footnotes,
  (.findings | to_entries[] | .key as $index | .value
    | "", "\($index + 1). \(.impact | ascii_upcase) \(.check) at \(.file | one_line):\(.line) (\(.confidence | ascii_downcase) confidence)",
      (code_lines | plain_lines[]),
      "  Slither:", (.description | quoted),
      (.explanation // empty | "  \(byline | one_line):", (.text | quoted)),
      (select(.explanation | not) | "  In general:", ("\(.about)\nFix: \(.advice)" | quoted)),
      (.fix // empty | fix_status | plain_lines | "  \(.[0])", "  | \(.[1:][])"),
      "  See \(.reference)"),
  (gate | "", .),
  (.patch // "" | select(. != "") | "",
    if is_harmless_diff then "The checked patches, for `git apply`:", "", rtrimstr("\n")
    else "The checked patches have text that a terminal or a CI runner would obey; use --patch FILE." end)
] | join("\n") + "\n"
