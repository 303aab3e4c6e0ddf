# Why a try ended as it did, in a sentence.

def clipped: (split("\n")[0] // "") | rtrimstr(".") | if length > 300 then .[:300] + "…" else . end;

def failed_test($kind; $failed; $run):
  if $failed == [] then "Its \($kind) tests did not pass: \($run.stderr // "none ran" | clipped)."
  else "It failed the \($kind) test “\($failed[0].title)”: \($failed[0].error // "" | clipped)."
    + if ($failed | length) > 1 then " \($failed | length) failed in all." else "" end
  end;

def limit:
  if .finishReason == "repetition" then "for repeating itself"
  elif .limit == "num_ctx" then "by the context window (NUM_CTX)"
  elif .limit == "max_tokens" then "by the token limit (MAX_TOKENS)"
  else "by a limit of the server" end;

def about_solved($brief):
  "It passed every test\(if .withstood then " and withstood attack" else "" end)" as $passed
  | first(($brief.findings[] | select(.counts)), null) as $finding
  | if $brief.attack then "\($passed), but an attack did harm: \($brief.attack.harm | clipped)."
    elif .secure then "\($passed), and Slither found nothing that counts."
    elif $brief.unanalysed then "\($passed), but Slither could not analyse it, so it is not secure."
    else "\($passed), but is not secure: Slither has a \($finding.impact) finding, \($finding.check)\(
      $finding.lines[0] | if . then ", at line \(.)" else "" end)."
    end;

# From the whole try, and its brief form.
def reason($brief):
  if .outcome == "refused" then "The model, or a filter before it, refused to answer."
  elif .outcome == "cut_off" then "The reply was cut off \(limit), and holds no contract that compiles."
  elif .outcome == "no_code" then "The reply holds no contract."
  elif .outcome == "compile_error" then "It does not compile: \($brief.firstError | clipped)."
  elif .outcome == "tests_failed" then failed_test("visible"; $brief.failedTests; .testing)
  elif .outcome == "hidden_failed" then failed_test("hidden"; $brief.failedHidden; .hidden)
  else about_solved($brief) end;
