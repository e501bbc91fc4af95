/* What it costs to start any C program. */
int main(void)
{
    return 0;
}
