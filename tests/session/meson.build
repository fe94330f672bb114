programs = [
  'enclosure',
  'game-session',
  'rework',
  'particulars',
  'session',
  'tab-tags',
]
