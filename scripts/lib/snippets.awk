# Prints a Markdown page with each fenced block that follows `<!-- from: FILE[#NAME] -->` renewed.
# NAME picks the lines between `// [NAME]` and `// [/NAME]`, or the same with `#`; without it the
# whole file is taken. Blank lines at the end are left out.
function lift(source,    parts, line, inside, indent, found, blanks) {
  inside = found = split(source, parts, "#") == 1
  while ((getline line < parts[1]) > 0) {
    if (line ~ /^[ \t]*(\/\/|#) \[\/?[a-z_]+\]$/) {
      if (index(line, "[" parts[2] "]")) { inside = found = 1; indent = match(line, /[^ \t]/) - 1 }
      if (index(line, "[/" parts[2] "]")) inside = 0
    } else if (inside && line == "") {
      blanks = blanks "\n"
    } else if (inside) {
      print blanks substr(line, indent + 1)
      blanks = ""
    }
  }
  if (close(parts[1]) != 0 || !found) {
    print FILENAME ":" FNR ": no snippet " source > "/dev/stderr"
    exit 1
  }
}
stale && !/^```/ { next }
{ print }
stale { stale = 0; next }
/^<!-- from: / { source = $3; next }
/^```/ && source { lift(source); source = ""; stale = 1; next }
/^```(cpp|python)/ {
  print FILENAME ":" FNR ": code in the docs must come from an example" > "/dev/stderr"
  exit 1
}
