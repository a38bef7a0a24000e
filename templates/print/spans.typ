// Runs of text, and links between them.

#import "lib.typ": *

#let anchor(name) = [#metadata(none)#label("anchor:" + name)]

#let linked(address, body) = if address.contains(":") { link(address, text(fill: accent, body)) } else {
  context {
    // A kit holds only some of the chapters, so a link may have nowhere to go.
    let found = query(label("anchor:" + address)).at(0, default: none)
    if found == none { body } else { link(found.location(), text(fill: accent, body)) }
  }
}

#let spans(parts) = for part in parts {
  let body = if part.code { raw(part.text) } else { [#part.text] }
  if part.strong { body = strong(body) }
  if part.emphasis { body = emph(body) }
  if part.link == "" { body } else { linked(part.link, body) }
}

#let plain(parts) = parts.map(part => part.text).sum(default: "")
