/* Estimators. docs/statistics.md gives the reasons for each. */
#pragma once

#include <glib.h>

typedef struct {
    double low, high;
} Interval;

/* The chance that k of these samples, drawn without replacement, hold a success. */
double pass_at_k(int samples, int successes, int k);
/* 95%, for a rate over count tasks. */
Interval wilson_interval(double rate, int count);
/* 95%, for the mean of differences of rates, which move in steps of resolution. */
Interval paired_interval(const double *differences, int count, double resolution);
/* Two-sided. */
double sign_flip_p(const double *differences, int count);
