title: Trouble
note: What has the [[monster]] done?
dice: d12
rows:
  - result: It has taken one sleeper from the hall at each new moon for [[dice:d10+2]] winters.
    needs: not sea
    story: "{Monster.they} {monster:has/they=have} taken one sleeper from the hall at each new moon for [[dice:d10+2]] winters."
  - result: No boat has dared put out since harvest. The seed corn is being eaten.
    needs: water or not inland
  - result: It has opened the graves of your people and laid the bones out in rows.
    needs: not sea
    story: "{Monster.they} {monster:has/they=have} opened the graves of your people and laid the bones out in rows."
  - result: The king’s daughter went to [[table:place]] to reason with it. Her horse came back.
    story: The king’s daughter went to [[table:place]] to reason with {monster.them}. Only the horse came back.
  - result: It has fouled the only sweet well within two days’ walk.
    needs: not sea
    story: "{Monster.they} {monster:has/they=have} fouled the only sweet well within two days’ walk."
  - result: It carried off [[table:treasure]], on which a peace between two clans was sworn.
    story: "{Monster.they} carried off [[table:treasure]], on which a peace between two clans was sworn."
  - result: It has learned the voices of those it has eaten, and calls to their families at dusk.
    story: "{Monster.they} {monster:has/they=have} learned the voices of the eaten, and {monster:calls/they=call} to their families at dusk."
  - result: The herds are gone, all but one calf, which it left on the roof.
    needs: not sea
    story: The herds are gone, all but one calf, which {monster.they} left on the roof.
  - result: A village feeds it strangers to be left alone. You were the next stranger.
    story: A village feeds {monster.them} strangers to be left alone. You were the next stranger.
  - result: It killed [[table:name]], who taught you to fight and was better at it.
    story: "{Monster.they} killed [[table:name]], who taught you to fight and was better at it."
  - result: It has made its bed at [[table:place]], and the spring will not come until it moves.
    story: "{Monster.they} {monster:has/they=have} made {monster.their} bed at [[table:place]], and the spring will not come until {monster.they} {monster:moves/they=move}."
  - Nothing, yet. But the seeress has started giving away her things.
