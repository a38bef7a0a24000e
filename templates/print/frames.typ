// The pages of a kit that publish/kits.py lays its parts on. They give each its number and its place in the contents.

#import "lib.typ": *

#let frame(each) = {
  set page(foreground: none)
  let body = if each.title != none { decoration(section-start(each.title)) }
  if each.is_numbered { loose-page(notice: none, [#body]) } else { page[#body] }
}

#let render(section) = for part in section.data.parts {
  if part.is_deck and options.layout == "duplex" { pagebreak(weak: true, to: "odd") }
  part.pages.map(frame).join()
}
