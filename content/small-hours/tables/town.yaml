title: Town
rows:
  - Nether Sallow
  - Port Meagre
  - Cold Harbour
  - Great Dimming
  - Saltby Sands
  - Upper Wick
  - the new estate
  - Gannet Point
  - Little Mardle
  - the services
  - Ashby Junction
  - the caravan park
