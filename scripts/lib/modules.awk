# Fails if a module includes one that comes after it, or a public header includes a private one.
BEGIN {
  count = split("base grid spatial world sight field path turns crowd pursuit io capi", modules, " ")
  for (i = 1; i <= count; i++) rank[modules[i]] = i
}
FNR == 1 {
  public = FILENAME ~ /^include\//
  split(FILENAME, folders, "/")
  module = public ? folders[3] : folders[1] == "src" ? folders[2] : ""
}
/^#include/ && module in rank {
  header = substr($2, 2, length($2) - 2)
  exported = sub(/^gridwend\//, "", header)
  split(header, parts, "/")
  if (exported && !(parts[1] in rank) && module != "capi") complain("includes an umbrella header")
  if (!(parts[1] in rank)) next
  if (rank[parts[1]] > rank[module]) complain(module " may not include " parts[1])
  if (public && !exported) complain("a public header includes a private one")
}
function complain(message) {
  print FILENAME ":" FNR ": " message
  failed = 1
}
END { exit failed }
