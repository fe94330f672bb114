/* The command line's own objects, linked so that one process runs one command after another. Under
 * the sanitizers, starting, loading fonts and looking for leaks cost more than most commands do.
 * Leaks are found all the same, when the session ends.
 *
 * Its argument is the number of a socket. Each packet holds a command's words, each ended by a zero
 * byte, and is answered with the exit status. commands.py is the other end. */
#include "io/trust.h"

#include <stdio.h>
#include <string.h>
#include <sys/socket.h>

/* NOLINTBEGIN(*-reserved-identifier, cert-dcl*) */
int __real_main(int argc, char **argv);
int __wrap_main(int argc, char **argv);

int
__wrap_main(int argc, char **argv)
{
  static char packet[1 << 18];
  int channel = (int)g_ascii_strtoll(argv[1], NULL, 10);

  for (ssize_t size; (size = recv(channel, packet, sizeof packet - 1, 0)) > 0;) {
    g_autoptr(GPtrArray) words = g_ptr_array_new_null_terminated(0, NULL, TRUE);

    for (char *word = packet; word < packet + size; word += strlen(word) + 1)
      g_ptr_array_add(words, word);
    st_trust_set_policy(ST_TRUST_BY_CONSENT);

    unsigned char status = __real_main((int)words->len, (char **)words->pdata);

    if (send(channel, &status, 1, 0) != 1)
      return 1;
  }
  return 0;
}
/* NOLINTEND(*-reserved-identifier, cert-dcl*) */
