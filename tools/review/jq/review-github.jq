# Workflow annotations. GitHub keeps ten of each level a step, and the gravest come first.
include "text";
include "review";

def escaped: plain_lines | map(split("%") | join("%25")) | join("%0A");
def property: escaped | split(":") | join("%3A") | split(",") | join("%2C");

[
  headline, footnotes, unread, caveat, gate,
  (findings_for_github
    | "::\({High: "error", Medium: "warning"}[.impact] // "notice") file=\(.file | property),line=\(.line),endLine=\(.endLine),title=\(
      "\(.impact) \(.check)" | property)::\([.description, (.explanation // empty | "\(byline):", .text)] | join("\n")[:3500] | escaped)")
] | join("\n") + "\n"
