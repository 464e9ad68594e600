# Each genre's first two artists have five songs each. The last has just released its one single.
Jazz:
  emoji: 🎷
  color: "#9a5b00"
  artists:
    Odile Marsh Trio: [Blue Awning, Late Tram, Two Sugars, Cellar Steps, Brushes]
    Cosmo Vell: [Velvet Hour, Side Door, Small Change, Nightcap, Fifth Floor]
    Ines Tarrow: [Amber Room]
Folk:
  emoji: 🪕
  color: "#386a20"
  artists:
    Wren and Alder: [Barley Road, Tin Kettle, The Ferryman, Hollow Oak, First Frost]
    Maeve Orrin: [Wool and Rain, Low Field, Harvest Bell, Stone Wall, Far Shore]
    The Tollgates: [Salt Meadow]
Rock:
  emoji: 🎸
  color: "#b3261e"
  artists:
    Gravel Choir: [Loose Wire, Red Signal, Overpass, Spare Key, Dead Battery]
    The Vandermasts: [Backfire, Paper Crown, Hard Water, Exit Nine, Rust Belt Sun]
    Kilo Fox: [Broken Compass]
Classical:
  emoji: 🎻
  color: "#7d5260"
  artists:
    Aurel Quartet: [Adagio in D, Winter Rondo, Little Fugue, Pavane, Scherzo No. 2]
    Livia Castellane: [Nocturne in F, River Prelude, Arabesque, Slow Waltz, Study No. 7]
    Emil Sorrander: [Morning Sonata]
Electronic:
  emoji: 🎛️
  color: "#00639b"
  artists:
    Nullwave: [Afterglow Grid, Cold Boot, Phase Two, Glass City, Low Orbit]
    Pixel Tundra: [Soft Reset, Neon Moss, Loop Line, Static Bloom, Ultraviolet]
    Oskavolt: [Signal Path]
Soul:
  emoji: 🎤
  color: "#a23e8c"
  artists:
    Delphine Rook: [Sweet Time, Hold the Door, Porch Light, Tell Me Twice, Easy Now]
    The Marigold Five: [Good News, Honey Street, Carry On Home, Warm Coat, One More Day]
    Otis Fairlow: [Open Window]
