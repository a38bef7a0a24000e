# The words that every game shares. A game's own words.yaml can reword any of them.

list:
  comma: ","
  and: "{first} and {last}"
  or: "{first} or {last}"
  count: "{amount} {things}"

tables:
  nested: "[{table}]"
  roll_again: Roll again.
  how_to_read: Where a row has a name in [square brackets], roll on that table too and put the result in its place.

labels:
  contents: Contents
  rulebook: Rulebook
  rules: Rules
  home: Home
  samples: Samples
  downloads: Downloads
  start_reading: Read the rules
  print_the_kit: Print the kit
  download_intro: Everything is ready to print. Choose “actual size” in the print dialog, so that the cards fit their sleeves.
  also_as: Also as
  page: page
  pages: pages
  light: Switch to light
  dark: Switch to dark
  not_found: Page not found
  material_icons: "Icons: Material Design Icons (Apache 2.0)."
  fontawesome_icons: "Further icons: Font Awesome Free, fontawesome.com (CC BY 4.0), recoloured."

credits:
  title: Licence and credits
  heading: Credits
  text_by: Text by {author}.
  adapted: It adapts {title}, by {author}.
  link: Read the licence
  fonts: Set in {fonts}.
  made_with: Made with Meadhall.
