// A document on loose pages, such as a report or the prompt tables.

#import "flow.typ": *

#let render(section) = loose-page(prose({
  section-start(section.title)
  masthead(section.title)
  flow(section.data.blocks, id: section.data.id)
}))
