/* The bytes of a file to import, unpacked if they are gzip, and the place to say what is wrong with
 * them. It reports progress as it is read. */
#pragma once

#include "base/problems.h"
#include "base/progress.h"

typedef struct StImportStream StImportStream;

/* Both borrow `progress`, which may be NULL, and `problems`, and give NULL after adding a problem.
 * Only a regular file is opened, so a pipe or a device cannot hang the program. */
StImportStream *st_import_stream_open(const char *path, StProgress *progress, StProblems *problems);
StImportStream *st_import_stream_new(GBytes *bytes, const char *name, StProgress *progress,
                                     StProblems *problems);
void st_import_stream_free(StImportStream *stream);

/* The next piece, good until the next call. FALSE at the end, and once the stream has failed. */
gboolean st_import_stream_next(StImportStream *stream, const char **piece, gsize *size);
/* The first piece, which st_import_stream_next() is still to give. */
const char *st_import_stream_peek(const StImportStream *stream, gsize *size);
/* Starts again from the first piece. */
void st_import_stream_rewind(StImportStream *stream);
/* All the pieces as one. NULL after failing the stream, as more than `megabytes` do. */
GBytes *st_import_stream_dup_bytes(StImportStream *stream, guint megabytes);

const char *st_import_stream_get_name(const StImportStream *stream);
/* Before any unpacking. */
guint64 st_import_stream_get_size(const StImportStream *stream);
StProgress *st_import_stream_get_progress(const StImportStream *stream);
StProblems *st_import_stream_get_problems(const StImportStream *stream);

/* An error also fails the stream, and only the first is kept. `line` is 0 when unknown. */
void st_import_stream_report(StImportStream *stream, StSeverity severity, guint line,
                             const char *format, ...) G_GNUC_PRINTF(4, 5);
/* Whether there was an error, or the work was cancelled. */
gboolean st_import_stream_has_failed(const StImportStream *stream);

/* All of a file that is no more than `most` bytes, unpacked; of a longer one, more than that. NULL
 * after adding a problem, or when cancelled. */
GBytes *st_import_dup_bytes(const char *path, gsize most, StProgress *progress,
                            StProblems *problems);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StImportStream, st_import_stream_free)
