# samples.csv, from brief samples.
include "text";

def count($impact): [.findings[] | select(.impact == $impact)] | length;

"\ufeff" + (["model", "set", "task", "iteration", "outcome", "secure", "cause", "finishReason", "unanalysed",
  "testsPassed", "testsFailed", "hiddenPassed", "hiddenFailed", "High", "Medium", "Low", "gas", "referenceGas",
  "bytecodeSize", "promptTokens", "replyTokens", "repairRounds", "finalOutcome", "finalSecure", "firstError",
  "withstood", "finalWithstood"] | join(",")),
(inputs | [.model, .set, .task, .iteration, (.tries[0] | .outcome, .secure, .cause, .finishReason, .unanalysed),
  .passed, .failed, .hiddenPassed, .hiddenFailed, (.tries[0] | count("High", "Medium", "Low")), .gas, .referenceGas,
  .bytecodeSize, (.promptTokens, .replyTokens | numbers // null), (.final | .round, .outcome, .secure),
  .tries[0].firstError[:300], .tries[0].withstood, .final.withstood] | spreadsheet_row)
