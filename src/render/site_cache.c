// An open-addressed table: a GHashTable would need an allocation for every vertex of every frame.
#include "render/site_cache.h"

typedef struct SiteEntry {
    bool used;
    SiteKey key;
    Rgb color;
} SiteEntry;

// Where the key is, or else the free place where it belongs.
static SiteEntry *place_of(const SiteCache *cache, SiteKey key) {
    const guint64 mixed = ((guint64)key.solid << 32 | (guint32)key.name) * 0x9e3779b97f4a7c15U;
    for (unsigned slot = mixed >> 36;; slot++) {
        SiteEntry *entry = &cache->entries[slot & (cache->capacity - 1)];
        if (!entry->used || (entry->key.solid == key.solid && entry->key.name == key.name)) {
            return entry;
        }
    }
}

static void grow(SiteCache *cache) {
    g_autofree SiteEntry *old = cache->entries;
    const unsigned old_capacity = cache->capacity;
    cache->capacity = MAX(1024, 4 * old_capacity);
    cache->entries = g_new0(SiteEntry, cache->capacity);
    for (unsigned i = 0; i < old_capacity; i++) {
        if (old[i].used) {
            *place_of(cache, old[i].key) = old[i];
        }
    }
}

const Rgb *site_cache_find(const SiteCache *cache, SiteKey key) {
    const SiteEntry *entry = cache->count == 0 ? NULL : place_of(cache, key);
    return entry != NULL && entry->used ? &entry->color : NULL;
}

void site_cache_add(SiteCache *cache, SiteKey key, Rgb color) {
    if (2 * cache->count >= cache->capacity) {
        grow(cache);
    }
    *place_of(cache, key) = (SiteEntry){true, key, color};
    cache->count++;
}

void site_cache_clear(SiteCache *cache) {
    g_free(cache->entries);
    *cache = (SiteCache){0};
}
