programs = ['arranging', 'forces', 'history']
