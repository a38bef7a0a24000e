title: Record
note: What do you put on?
rows:
  - The long one, so that you can get to the kitchen and back. What is in the fridge?
  - A request for [[table:name]], who will know why. Do you?
  - The song from your first show. Who was listening then?
  - The wrong side, by mistake. Why do you leave it on?
  - Something with trumpets, for the night shift at [[table:town]]. Who rings to complain?
  - A demo tape from a local band. What is good about it?
  - The one that you cannot listen to. What do you do instead?
  - A slow waltz. Who is dancing in the car park?
  - The shipping forecast. Which sea would you pick?
  - A record with a scratch that you know by heart. How did it get there?
  - Birdsong from the effects shelf. How long is it until dawn?
  - Whatever is on top of the pile. Who left it for you?
