sources = files(
  'session.c',
)
needs = [floors['checks'], floors['edit'], floors['io']]
