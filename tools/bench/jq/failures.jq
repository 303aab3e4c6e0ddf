# The commonest failures of first tries, from brief samples. Each counts samples. Hidden tests are
# not named, nor attacks told, as this is shown to a model.

def commonest: group_by(.) | map(.[0] + {samples: length}) | sort_by(-.samples) | .[:10];

[inputs | {task} + (.tries[0] | {errorKind, cause, attack, checks: [.findings[] | select(.allowed | not) | {check, impact}], titles: [.failedTests[].title]})]
| {
  causes: map(select(.cause) | {cause}) | commonest,
  compilerErrors: map(.errorKind // empty | {message: .}) | commonest,
  detectors: map(.checks | unique[] | select(.impact | IN("High", "Medium", "Low"))) | commonest,
  harmed: map(select(.attack) | {task}) | commonest,
  tests: map({task, title: .titles[]}) | commonest
}
