title: Trouble
note: What has the [[monster]] done?
dice: d12
rows:
  - It has taken one sleeper from the hall at each new moon for [[dice:d10+2]] winters.
  - No boat has dared put out since harvest. The seed corn is being eaten.
  - It has opened the graves of your people and laid the bones out in rows.
  - The king’s daughter went to [[table:place]] to reason with it. Her horse came back.
  - It has fouled the only sweet well within two days’ walk.
  - It carried off [[table:treasure]], on which a peace between two clans was sworn.
  - It has learned the voices of those it has eaten, and calls to their families at dusk.
  - The herds are gone, all but one calf, which it left on the roof.
  - A village feeds it strangers to be left alone. You were the next stranger.
  - It killed [[table:name]], who taught you to fight and was better at it.
  - It has made its bed at [[table:place]], and the spring will not come until it moves.
  - Nothing, yet. But the seeress has started giving away her things.
