sources = files(
  'handout.c',
)
needs = [floors['print']]
