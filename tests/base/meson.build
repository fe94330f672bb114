programs = ['geometry', 'length', 'problems', 'spatial-index', 'smoothing']
