title: Name
note: Who is on the air?
rows:
  - Bev
  - Clive
  - Dolores
  - Fitz
  - Imani
  - Jonah
  - Marguerite
  - Nico
  - Priya
  - Rufus
  - Tamsin
  - Wendell
