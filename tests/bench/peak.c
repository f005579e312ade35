/* Runs a command and prints its peak resident kilobytes on stderr. It stops the command as that
   exits and reads VmHWM, which, unlike ru_maxrss, owes nothing to any parent. Linux only. */
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv) {
    pid_t child = fork();
    if (child == 0) {
        if (argc > 1 && ptrace(PTRACE_TRACEME, 0, 0, 0) == 0) execv(argv[1], argv + 1);
        return 1;
    }
    waitpid(child, 0, 0);
    ptrace(PTRACE_SETOPTIONS, child, 0, PTRACE_O_TRACEEXIT | PTRACE_O_EXITKILL);
    ptrace(PTRACE_CONT, child, 0, 0);
    waitpid(child, 0, 0);

    char line[256];
    long kilobytes;
    snprintf(line, sizeof line, "/proc/%d/status", child);
    FILE *status = fopen(line, "r");
    while (status && fgets(line, sizeof line, status))
        if (sscanf(line, "VmHWM: %ld", &kilobytes) == 1) fprintf(stderr, "%ld", kilobytes);

    int end;
    ptrace(PTRACE_CONT, child, 0, 0);
    return waitpid(child, &end, 0) != child || end != 0;
}
