#include "estimate.h"

#include <math.h>

#define Z_95 1.959963984540054
enum { MAX_EXACT = 20, RANDOM_FLIPS = 200000 };

double pass_at_k(int samples, int successes, int k)
{
    double all_fail = 1;
    for (int i = 0; i < k; i++) all_fail *= (double)MAX(samples - successes - i, 0) / (samples - i);
    return 1 - all_fail;
}

Interval wilson_interval(double rate, int count)
{
    double pull = Z_95 * Z_95 / count, centre = (rate + pull / 2) / (1 + pull);
    double half = sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull);
    return (Interval){ rate > 0 ? centre - half : 0, rate < 1 ? centre + half : 1 };
}

/* P(|T| < t) by the finite series for whole degrees of freedom (Abramowitz and Stegun 26.7.3). */
static double student_within(double t, int freedom)
{
    double angle = atan(t / sqrt(freedom)), term = freedom % 2 ? cos(angle) : 1, sum = 0;
    for (int power = freedom % 2; power <= freedom - 2; power += 2) {
        sum += term;
        term *= cos(angle) * cos(angle) * (power + 1) / (power + 2);
    }
    return freedom % 2 ? (angle + sin(angle) * sum) * 2 / G_PI : sin(angle) * sum;
}

static double student_95(int freedom)
{
    double low = 1, high = 13;
    for (int i = 0; i < 50; i++) {
        double middle = (low + high) / 2;
        *(student_within(middle, freedom) < 0.95 ? &low : &high) = middle;
    }
    return low;
}

Interval paired_interval(const double *differences, int count, double resolution)
{
    if (count < 2) return (Interval){ -1, 1 };
    double mean = 0;
    for (int i = 0; i < count; i++) mean += differences[i] / count;
    /* One step more of spread than was seen, or tasks that all tie would give a width of 0. */
    double squares = resolution * resolution;
    for (int i = 0; i < count; i++) squares += pow(differences[i] - mean, 2);
    double half = student_95(count - 1) * sqrt(squares / (count - 1) / count);
    return (Interval){ MAX(mean - half, -1), MIN(mean + half, 1) };
}

double sign_flip_p(const double *differences, int count)
{
    g_autofree double *sizes = g_new(double, (gsize)count);
    int used = 0;
    double seen = 0;
    for (int i = 0; i < count; i++) {
        if (differences[i] != 0) sizes[used++] = differences[i];
        seen += differences[i];
    }
    gboolean exact = used <= MAX_EXACT;
    int flips = exact ? 1 << used : RANDOM_FLIPS, as_far = 0;
    g_autoptr(GRand) random = g_rand_new_with_seed(0);
    /* The first flip changes no sign, so p is never 0. */
    for (int flip = 0; flip < flips; flip++) {
        double sum = 0;
        for (int i = 0; i < used; i++)
            sum += (exact ? flip >> i & 1 : flip && g_rand_boolean(random)) ? -sizes[i] : sizes[i];
        as_far += fabs(sum) >= fabs(seen) - 1e-9;
    }
    return (double)as_far / flips;
}
