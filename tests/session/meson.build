programs = [
  'enclosure',
  'game-session',
  'rework',
  'particulars',
  'session',
  'setting-up',
  'tab-tags',
]
