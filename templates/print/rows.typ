// Things side by side. Typst sets a grid's cells several times over, and anew wherever the grid is. A stack is set once,
// for all places that have the same.

#import "theme.typ": imprint

#let in-a-row(gap, items) = stack(dir: if imprint.direction == "rtl" { rtl } else { ltr }, spacing: gap, ..items)
