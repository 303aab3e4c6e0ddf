include "review";

def said($otherwise): if . == "" then $otherwise else .[:1000] end;
# In a SARIF message, brackets make a link and braces a placeholder.
def message: .[:6000] | plain_lines | join("\n") | gsub("(?<sign>[\\\\\\[\\]])"; "\\\(.sign)") | gsub("(?<brace>[{}])"; .brace * 2);
def level: {High: "error", Medium: "warning"}[.impact] // "note";

[limit(25000; findings_for_github)] as $findings
| ($findings | unique_by(.check)) as $rules
| {
  "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
  version: "2.1.0",
  runs: [{
    tool: {driver: {name: "solassay", version: .versions.solassay, rules: $rules | map(.check as $check | {
      id: .check,
      shortDescription: {text: .title | said($check)},
      fullDescription: {text: .about | said($check)},
      help: {text: .advice | said($check)},
      helpUri: .reference,
      defaultConfiguration: {level: level},
      properties: ({precision: .confidence | ascii_downcase}
        + ({High: "8.0", Medium: "5.0", Low: "3.0"}[.impact] as $score | if $score then {"security-severity": $score, tags: ["security"]} else {} end))
    })}},
    invocations: [{
      executionSuccessful: (.unanalysed // [] | length == 0),
      toolExecutionNotifications: [unread | {level: "note", message: {text: message}}]
    }],
    results: $findings | map({
      ruleId: .check,
      level: level,
      message: {text: [.description, (.explanation // empty | "\(byline):", .text)] | join("\n") | message},
      locations: [{physicalLocation: {
        artifactLocation: {uri: .file | split("/") | map(@uri) | join("/")},
        region: {startLine: .line, endLine}
      }}],
      partialFingerprints: {primaryLocationLineHash: .fingerprint}
    })
  }]
}, "\n"
