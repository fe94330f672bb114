scripts = ['layout', 'scripts']
