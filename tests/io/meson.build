programs = ['reader', 'safe-write']
