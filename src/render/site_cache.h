// The colours of the vertices or faces that have been lit so far, so that each is lit only once.
#pragma once

#include "math/color.h"

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int solid;
    int name;
} SiteKey;

// Starts as {0}. Threads that share one hold its lock from looking a site up until it is added.
typedef struct {
    GMutex lock;
    struct SiteEntry *entries;
    unsigned capacity; // a power of two
    unsigned count;
    long evaluations;
} SiteCache;

// NULL if it has not been lit.
const Rgb *site_cache_find(const SiteCache *cache, SiteKey key);
void site_cache_add(SiteCache *cache, SiteKey key, Rgb color);
void site_cache_clear(SiteCache *cache);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SiteCache, site_cache_clear)
