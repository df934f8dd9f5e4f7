# Prints a list of results as an aligned table: plain text, or Markdown if $markdown is true.

def three_digits:
  if . >= 100 then round elif . >= 10 then (. * 10 | round) / 10 else (. * 100 | round) / 100 end;

def scaled($units):
  if . >= 1000 and ($units | length) > 1 then . / 1000 | scaled($units[1:])
  else "\(three_digits) \($units[0])" end;

def bytes: scaled(["B", "KB", "MB", "GB"]);
def cost($unit): if $unit == "bytes" then bytes else scaled(["ns", "µs", "ms", "s"]) end;

def cells:
  .unit as $unit
  | [ if $markdown then "`\(.name)`" else .name end,
      .work, .peer, (.ayna_ns | cost($unit)), (.peer_ns | cost($unit)),
      (.ratio | three_digits | tostring), (.target // "" | tostring),
      if .ayna_peak_bytes then "\(.ayna_peak_bytes | bytes) / \(.peer_peak_bytes | bytes)" else "" end ];

def run($character; $count): [range($count) | $character] | add // "";

# The first three columns are words, and the others numbers.
def aligned($widths):
  [ range(length) as $i | run(" "; $widths[$i] - (.[$i] | length)) as $gap
    | if $i < 3 then .[$i] + $gap else $gap + .[$i] end ];

[["Row", "Work", "Peer", "Ayna", "Peer's", "Ratio", "Target", "Peak memory, Ayna / peer"]] + map(cells)
| (transpose | map(map(length) | max)) as $widths
| map(aligned($widths))
| if $markdown then
    .[:1] + [$widths | to_entries | map(run("-"; .value - 1) + if .key < 3 then "-" else ":" end)] + .[1:]
    | .[] | "| " + join(" | ") + " |"
  else
    .[] | join("  ") | sub(" +$"; "")
  end
