title: Last words
note: What do you say?
dice: d12
rows:
  - Build the mound high. I want the sailors to steer by it.
  - result: Tell my mother I was facing it.
    needs: not swallowed
    story: Tell my mother I was facing {monster.them}.
  - result: So that is what the ravens were for.
    needs: not swallowed, not drowning
  - Give [[table:name]] my boots. They have been looking at them for years.
  - I have had worse. I cannot think when.
  - result: Bring the gold where I can see it.
    needs: not blinded, not swallowed, not drowning
  - result: It drops its guard on the left. Tell the child.
    needs: not island, not slain
    story: "{Monster.they} {monster:drops/they=drop} {monster.their} guard on the left. Tell the child."
  - Make the song short, and leave this part out.
  - result: Look how fine the fields are this year. I should have stayed home.
    needs: not blinded, not sea
  - Bury me at [[table:place]], and this time stay away from it.
  - Keep my seat. I will be no trouble.
  - Somebody shut the door.
