/* Slither's findings, from its worker and in the records that hold them. */
#pragma once

#include "base/record.h"

typedef enum {
    IMPACT_HIGH,
    IMPACT_MEDIUM,
    IMPACT_LOW,
    IMPACT_INFORMATIONAL,
    IMPACT_OPTIMIZATION,
    IMPACT_COUNT
} Impact;

extern const char *const IMPACT_NAMES[IMPACT_COUNT];

/* A piece of code that a finding points at. */
typedef struct {
    const char *type, *name, *file, *scope;
    json_int_t start, line, end_line;
} Element;

/* Which program wrote a finding decides which members it must have. The others read as empty. */
typedef enum { FROM_WORKER, FROM_SOL_SLITHER, FROM_SOL_SCAN } FindingOrigin;

typedef struct {
    json_t *record; /* what it was read from, which holds its text */
    const char *check, *description;
    Impact impact;
    const json_t *entry_points; /* the names of the functions that reach it; NULL if not known */

    /* From the worker. */
    const char *id, *confidence, *about, *reference;
    gboolean ignored; /* by a comment in the source */
    GPtrArray *elements;

    /* From sol-scan, or set by whoever places and sifts the worker's. */
    const char *file, *scope, *fingerprint;
    const char *briefing; /* NULL after --no-briefings */
    json_int_t line, end_line;
    size_t unit; /* the compilation that it was found in */
    gboolean suppressed;
} Finding;

/* An array of Finding. An impact that is none of Slither's fails too, so that it cannot pass for
 * harmless. */
GPtrArray *findings_parse(const json_t *list, FindingOrigin origin, const char *subject,
                          GError **error);
GPtrArray *findings_new(void);
/* Gravest first, then by detector and place. */
void findings_sort(GPtrArray *findings);

/* A .slither.json. */
typedef struct {
    json_t *record;
    gboolean analysed;
    const char *report; /* as Slither prints it, or why there is none */
    GPtrArray *findings;
} Analysis;

Analysis *analysis_parse(json_t *record, const char *subject, GError **error);
void analysis_free(Analysis *analysis);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Analysis, analysis_free)

/* A waiver is "detector", which covers it everywhere, or "detector(function)". These are the
 * narrowest that together cover a finding. */
json_t *finding_waivers(const Finding *finding);
/* The same as allow.txt has them: "detector(one, another)". */
char *finding_waiver_line(const Finding *finding);
/* allowed is an array of waivers, or NULL. */
gboolean finding_is_allowed(const Finding *finding, const json_t *allowed);
/* Whether it was analysed and has nothing as grave as `least` that is not allowed. */
gboolean analysis_is_clean(const Analysis *analysis, Impact least, const json_t *allowed);
