// The rulebook's last page.

#import "cover-faces.typ": all-round, back, bleed, cover-page

// For a printer, it has to be the outside of the last leaf.
#let render(section) = if bleed > 0pt { pagebreak(weak: true, to: "even") } + cover-page(back(all-round, section.data))
