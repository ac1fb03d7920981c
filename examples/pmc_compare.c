// Is summing a matrix by rows better than by columns? An A/B comparison with a verdict.
//
//   cc -O2 -I.. pmc_compare.c
#define PMC_IMPLEMENTATION
#include "pmc.h"

enum { SIZE = 512 };

static int matrix[SIZE][SIZE];

static void by_columns(void *total) {
    int sum = 0;
    for (int column = 0; column < SIZE; column++)
        for (int row = 0; row < SIZE; row++)
            sum += matrix[row][column];
    *(int *)total = sum;
}

static void by_rows(void *total) {
    int sum = 0;
    for (int row = 0; row < SIZE; row++)
        for (int column = 0; column < SIZE; column++)
            sum += matrix[row][column];
    *(int *)total = sum;
}

int main(void) {
    int total;
    memset(matrix, 1, sizeof matrix);
    pmc_keep(matrix); // or the compiler could know the sum

    pmc_error error;
    pmc *p = pmc_open("duration_time, ipc, l1d-mpki", NULL, &error);
    const pmc_work a = {by_columns, &total, NULL}, b = {by_rows, &total, NULL};
    const pmc_counts *result = p ? pmc_compare(p, a, b, NULL, &error) : NULL;
    if (error.code) fprintf(stderr, "%s\n", error.message);

    pmc_write(result, PMC_TABLE, pmc_file(stdout));
    pmc_value time = pmc_get(result, "duration_time");
    if (time.verdict == PMC_LOWER) printf("By rows takes %.2f to %.2f times as long.\n", time.low, time.high);
    pmc_close(p);
    return error.code != PMC_ERROR_NONE;
}
