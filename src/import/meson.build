sources = files(
)
needs = [floors['edit'], floors['io'], floors['rules'], json_glib]
