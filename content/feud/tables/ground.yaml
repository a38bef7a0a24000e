title: Ground
note: Where does it happen?
dice: d12
rows:
  - A ford, knee-deep and bitterly cold.
  - A churchyard, among leaning stones.
  - A hayfield, half mown. The mowers stop to watch.
  - An inn yard, with every shutter closing.
  - A causeway over the moss, in mist.
  - The ashes of a farm, still warm.
  - A shingle beach, with the tide coming in.
  - A market square on the morning after the fair.
  - An orchard, slippery with windfalls.
  - A bare hilltop, in sight of three parishes.
  - A drove road, and the drove not far behind.
  - A frozen millpond that will probably hold.
