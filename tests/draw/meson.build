programs = ['terrain']
