# The meadhall plugin supplies the title, pages, navigation and look from the game.
site_name: Meadhall
docs_dir: site
site_dir: build/site
theme: material
plugins:
  - meadhall:
      game: hwaet
