title: Name
note: Who is on the air?
rows:
  - {result: Bev, gender: feminine}
  - {result: Clive, gender: masculine}
  - {result: Dolores, gender: feminine}
  - {result: Fitz, gender: masculine}
  - {result: Imani, gender: feminine}
  - {result: Jonah, gender: masculine}
  - {result: Marguerite, gender: feminine}
  - Nico
  - {result: Priya, gender: feminine}
  - {result: Rufus, gender: masculine}
  - {result: Tamsin, gender: feminine}
  - {result: Wendell, gender: masculine}
