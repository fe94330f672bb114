/* What GLib does not wrap. This is the only code that makes calls of POSIX, Linux or glibc, so a
 * port to another system rewrites platform.c and nothing else. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Paths. */

/* With symbolic links followed. NULL if it leads nowhere. */
char *st_dup_real_path(const char *path);
/* NULL if the system does not say. */
char *st_dup_program_path(void);
/* Words, with spaces between them, that change whenever the file does. NULL if there is none. */
char *st_dup_file_stamp(const char *path);
/* Whether both paths exist and lead to one file, or to one volume. */
gboolean st_same_file(const char *first, const char *second);
gboolean st_same_volume(const char *first, const char *second);
gboolean st_anyone_may_write(const char *path);

/* Open files. Opening gives -1 with errno set. Other functions that return an int give 0 or an
 * errno value. */

int st_fd_open_to_write(const char *path);
/* To read and write. With `create`, a missing file is made for its owner alone. */
int st_fd_open_to_update(const char *path, gboolean create);
/* `pattern` is as for g_mkstemp(). */
int st_fd_open_temporary(char *pattern, gboolean owner_only);
/* Fills the buffer with the end of the file, and returns where that starts, or -1. */
goffset st_fd_read_end(int fd, char *buffer, gsize size);
/* The next write goes to the new end. */
int st_fd_truncate(int fd, goffset size);
int st_fd_write(int fd, const char *data, gsize size);
int st_fd_sync(int fd);
int st_fd_close(int fd);
/* Until it is closed or the process dies. FALSE only if someone else holds the lock. */
gboolean st_fd_lock(int fd);
/* Gives it the owner, mode, ACL and extended attributes of the file at `path`, as far as the system
 * allows. Where it does not, nobody gains access by that. */
void st_fd_copy_access(int fd, const char *path);
/* Returns 0 if this user may write the file. */
int st_check_writable(const char *path);
/* Makes a change of names in it outlast a power cut, on file systems that can. */
void st_sync_folder(const char *folder);

/* The process. */

gboolean st_is_terminal(FILE *stream);
/* A file that passes the user's size limit is then a failed write, not the end of the process. */
void st_survive_file_size_limit(void);
/* How often the other threads have gone to sleep, or -1 if one is awake. The same number twice
 * shows that none handed work to another while they were being counted. */
gint64 st_count_thread_sleeps(void);
/* In millimetres, or 0 if the locale does not say. */
guint st_locale_paper_width(void);

/* Zeroed memory that will be read at random. A large table gets huge pages where the system has
 * them, since finding small ones would take as long as the reading. NULL may be freed. */
gpointer st_table_new(gsize size);
void st_table_free(gpointer table, gsize size);

/* These only bear on speed, and do nothing where the system cannot. */
void st_lower_thread_priority(void);
void st_use_huge_pages(guchar *memory, gsize size);
/* Memory that is freed stays with the process, for blocks up to the size of a window's image. */
void st_keep_freed_memory(void);
