scripts = [
  'accessibility',
  'choosers',
  'command_dice',
  'consent',
  'corrections',
  'curtain',
  'drafts',
  'draws',
  'editor',
  'exports',
  'fields',
  'forces',
  'freeing',
  'goals',
  'ground',
  'help',
  'keyboard',
  'lab',
  'map',
  'markers',
  'measure',
  'monkey',
  'monkey_finds',
  'particulars',
  'own_rules',
  'players',
  'playtests',
  'popovers',
  'print',
  'procedures',
  'prose',
  'record',
  'relief',
  'replay',
  'review',
  'saving',
  'setup',
  'share',
  'source',
  'spreadsheets',
  'tabs',
  'verbs',
  'views',
  'wayland',
]

# The main stories, which every run of build-aux/test goes through.
stories = {
  'drafts': 'Drafts.test_work_is_offered_after_sigkill',
  'editor': 'Editor.test_a_new_scenario_from_start_to_print',
  'ground': 'Ground.test_the_frame_is_dragged_turned_and_imported',
  'lab': 'Lab.test_infantry_is_made_unkillable_and_saved',
  'players': 'Players.test_the_curtain_leaves_nothing_of_either_side',
  'playtests': 'Playtests.test_a_typical_game_opens',
  'print': 'Printing.test_the_preview_is_what_is_exported_and_printed',
  'record': 'Record.test_a_live_game_under_suppression_that_survives_a_kill',
  'replay': 'Replay.test_by_step_and_by_turn_in_both_directions',
  'share': 'Share.test_a_scenario_gives_a_players_copy',
  'source': 'Source.test_typing_is_one_step_of_the_history',
  'spreadsheets': 'Spreadsheets.test_a_sheet_is_mapped_imported_undone_and_exported',
}

census = shared_module(
  'census',
  'census.c',
  dependencies: [dependency('gobject-2.0', include_type: 'system'), dependency('dl')],
)
test_env.set('SANDTABLE_CENSUS', census.full_path())

toolkit = dependency('gtk4', include_type: 'system')
true_bounds = shared_module('true-bounds', 'true-bounds.c', dependencies: [toolkit, dependency('dl')])
late_timers = shared_module('late-timers', 'late-timers.c', dependencies: [toolkit, dependency('dl')])
test_env.set('SANDTABLE_LATE_TIMERS', late_timers.full_path())
if toolkit.version().version_compare('>= 4.10')
  test_env.set('SANDTABLE_PRELOAD', true_bounds.full_path())
endif

# Larger than the window, since GTK cannot place the menu of a button that is off the screen.
monkey_screen = ['--screen', '1920x1080']
on_desktop = find_program('on-desktop.sh')
modules = [census, late_timers, true_bounds]
settings = {'depends': [app, cli, modules], 'env': test_env, 'protocol': 'tap'}
foreach name : scripts
  script = [python.full_path(), files('test_@0@.py'.format(name))]
  test(
    name,
    on_desktop,
    args: [name == 'monkey' ? monkey_screen : [], script],
    suite: name == 'monkey' ? ['app', 'monkey'] : 'app',
    priority: name == 'monkey' ? 3 : 1,
    timeout: name == 'monkey' ? 2400 : 900,
    kwargs: settings,
  )
  if name in stories
    test(
      name,
      on_desktop,
      args: [script, stories[name]],
      suite: 'stories',
      priority: 1,
      timeout: 900,
      kwargs: settings,
    )
  endif
endforeach
