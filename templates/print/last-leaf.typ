// A printer binds whole leaves, so a book without its cover ends on a left-hand page.

#let render(_) = pagebreak(weak: true, to: "odd")
