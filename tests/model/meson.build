programs = ['replay', 'view', 'snapping']
