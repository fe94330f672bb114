# Names each failed program of Meson's testlog.json, with the end of what it said.
select(.result != "OK")
| "Failed in \($part): \(.name)",
  (.stderr // "" | split("\n") | map(select(test("\\S"))) | .[-12:][] | "  \(.[:200])")
