scripts = ['pictures', 'sheets']
