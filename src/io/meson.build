sources = files(
  'census.c',
  'document-file.c',
  'draft.c',
  'examples.c',
  'journal.c',
  'platoons.c',
  'reader.c',
  'resources.c',
  'rules-file.c',
  'safe-write.c',
  'schema-check.c',
  'schema.c',
  'tree-builder.c',
  'writer.c',
  'xml-encoding.c',
  'xml-errors.c',
) + data_resources
needs = [floors['model'], gio, libxml]
