title: Last words
note: What do you say?
dice: d12
rows:
  - Build the mound high. I want the sailors to steer by it.
  - Tell my mother I was facing it.
  - So that is what the ravens were for.
  - Give [[table:name]] my boots. They have been looking at them for years.
  - I have had worse. I cannot think when.
  - Bring the gold where I can see it.
  - It drops its guard on the left. Tell the child.
  - Make the song short, and leave this part out.
  - Look how fine the fields are this year. I should have stayed home.
  - Bury me at [[table:place]], and this time stay away from it.
  - Keep my seat. I will be no trouble.
  - Somebody shut the door.
