sources = files(
  'animation.c',
  'gif.c',
  'handout.c',
  'markdown-report.c',
  'replay-page.c',
  'setup-page.c',
  'setup-text.c',
  'universal-vtt.c',
  'vassal-pieces.c',
  'vassal.c',
  'web-page.c',
  'zip.c',
)
needs = [floors['print'], giflib, libarchive]
