// A long book is drawn some pages at a time. Each such volume opens with a leaf that stands for all the others, and
// that publish/pdf_binding.py takes out again.

#import "references.typ": anchored, leaf-pages, page-at, pictures-shown
#import "theme.typ": *
#import "titles.typ": title-heading

// Under a chapter's title.
#let heading-levels = 6
// How far above its place Typst aims a link.
#let link-clearance = 10pt

// With the headings that its first page may stand under: for the running foot, the bookmarks and PDF/UA.
#let open-headings(chapter) = {
  let own = if chapter != none { chapter.within.len() + 1 }
  for level in range(1, if own == none { 2 } else { own + heading-levels }) {
    if level == own { title-heading(chapter) } else { heading(level: level)[#level] }
  }
}

// Each is as many points from the edge as it is far down the list.
#let stand-ins(places) = for (at, (address, page)) in places.enumerate() { place(top + left, dx: at * 1pt, [#metadata(page)#label(anchored + address)]) }

// Where its own anchors and pictures have fallen.
#let report = context {
  let bleed = options.at("book_bleed", default: 0) * 1mm
  let spot(anchor) = {
    let (x, y, ..) = anchor.location().position()
    (str(anchor.label).slice(anchored.len()), page-at(anchor.location()), (bleed + x).pt(), (bleed + paper.at(1) - calc.max(y - link-clearance, 0pt)).pt())
  }
  let anchors = query(metadata.where(value: none)).filter(each => each.has("label") and str(each.label).starts-with(anchored))
  let found = json.encode((leaves: leaf-pages, anchors: anchors.map(spot), pictures: pictures-shown()), pretty: false)
  pdf.attach("report.json", bytes(found), description: "Places", mime-type: "application/json")
}

#let first-leaf(volume) = {
  let leaf = page.with(height: auto, margin: 0pt, bleed: 0pt, foreground: none)
  let numbered = counter(page).update(volume.first - 1)
  leaf(stand-ins(volume.elsewhere) + open-headings(volume.chapter) + report + numbered)
  if leaf-pages == 2 { leaf(numbered) }
}
