title: Omen
note: What warned you?
dice: d12
rows:
  - Two ravens have followed you since dawn, sharing out the work.
  - result: Your weapon hummed on its peg all night.
    needs: not unarmed
  - The milk came red from the cow.
  - You dreamed of your own seat at the table, with a cat on it.
  - The tide went out, and has not been back.
  - Every harp string broke on the same note.
  - Your shadow set off a moment before you did.
  - A stranger with one eye paid for your ale.
  - The bees have left, taking the long way.
  - You met a woman at the ford, washing your shirt.
  - Snow fell upward for the length of a breath.
  - Your mother said goodbye twice.
