title: Scene
note: Where are you when it comes?
dice: d12
rows:
  - result: The feast is at its loudest when every dog in the hall goes under the table.
    needs: not sea
  - You have kept watch at [[table:place]] for [[dice:d4+1]] nights. Tonight the owls stop.
  - A funeral. The pyre is built, the words are said, and the wood will not light.
  - Fog has parted you from your companions near [[table:place]]. One of them screams, briefly.
  - result: You are mending a net in the sun, a long way from your weapon.
    needs: not unarmed
    tags: unarmed
  - A child leads you by the sleeve to [[table:place]], points, and runs.
  - Last night you boasted, in front of everyone. This morning they have all come to watch.
  - result: You wake at [[table:place]] with the fire dead and the horse’s tether bitten through.
    needs: not sea
  - result: It is your sister’s wedding, and the groom’s boat has come in empty.
    needs: water or not inland
  - result: The tracks lead to [[table:place]]. Only there do you see that they have circled behind you.
    needs: not sea
  - result: The old king has gone to bed and left you the hall, the benches and one candle.
    needs: not sea
  - You came to [[table:place]] to bury [[table:treasure]]. Someone has dug the hole already.
