# Turns Meson's testlog.json into "PASSED FAILED", counting TAP test cases. A skipped case fails,
# and so does a program that crashed or timed out before it could report a failure.
map(
  (.stdout // "" | split("\n") | map(select(test("^(not )?ok\\b")))) as $cases
  | ($cases | map(select(test("^not|# *(SKIP|TODO)"; "i"))) | length) as $bad
  | {
    passed: (($cases | length) - $bad),
    failed: ([$bad, if .result == "OK" then 0 else 1 end] | max)
  }
)
| "\(map(.passed) | add // 0) \(map(.failed) | add // 1)"
