/* Goes before a program that gdb runs. That puts it into a process group of its own, out of reach
 * of the judge's limits. No header is included, since its names could clash with the program's. */
#ifdef __linux__
int serpentine_getppid(void) __asm__("getppid");
int serpentine_getpgid(int process) __asm__("getpgid");
int serpentine_setpgid(int process, int group) __asm__("setpgid");

__attribute__((constructor)) static void serpentine_rejoin(void)
{
    serpentine_setpgid(0, serpentine_getpgid(serpentine_getppid()));
}
#endif
