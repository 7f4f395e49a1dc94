#include "tools/explore/frontier.h"

enum {
    POOL_MAX_LEADS = 96, // Except for places.
    NEWS_PERCENT = 15,
    FRAME_BITS = 36,
};

// Higher for more advantage, and then for fewer frames.
static int64_t merit_of(float advantage, int64_t frames) {
    return (int64_t)(advantage * 128) * (INT64_C(1) << FRAME_BITS) - frames;
}

uint64_t offer_key(const Offer *offer) {
    return KEY_OF(offer->plot, offer->pool, offer->key);
}

// A slightly quicker way is not worth the loss of a checkpoint.
bool frontier_wants(const Frontier *frontier, const Offer *offer) {
    return merit_of(offer->advantage, offer->frames + offer->frames / 32 + 30) >
           key_map_get(&frontier->merits, offer_key(offer), INT64_MIN);
}

bool frontier_has_plot(const Frontier *frontier, uint64_t plot) {
    return key_map_has(&frontier->plot_numbers, key_with(plot, 0));
}

static Plot *find_plot(Frontier *frontier, uint64_t plot) {
    return &frontier->plots.items[key_map_get(&frontier->plot_numbers, key_with(plot, 0), 0)];
}

void frontier_add_plot(Frontier *frontier, const Share *shares, int32_t count) {
    Plot plot = {0};
    for (int32_t i = 0; i < count; i++) {
        plot.key += shares[i].key;
        plot.worth += shares[i].worth;
    }
    if (!frontier_has_plot(frontier, plot.key)) {
        plot.shares.items = count > 0 ? memory_copy(shares, (size_t)count, sizeof(Share)) : NULL;
        plot.shares.count = count;
        key_map_set(&frontier->plot_numbers, key_with(plot.key, 0), frontier->plots.count);
        ARRAY_PUSH(&frontier->plots, plot);
    }
}

static Pool *find_pool(Plot *plot, const Offer *offer) {
    for (int32_t i = 0; i < plot->pools.count; i++) {
        if (plot->pools.items[i].key == offer->pool) {
            return &plot->pools.items[i];
        }
    }
    ARRAY_PUSH(&plot->pools, (Pool){.key = offer->pool,
                                    .region = offer->region,
                                    .kind = offer->kind,
                                    .best_advantage = offer->advantage});
    return &ARRAY_LAST(&plot->pools);
}

static float tiredness(int64_t tries) {
    return rough_log2((uint64_t)tries + 1);
}

// The lead of the offer's kind, or else a free place, or else the one that promises least.
static Lead *find_room(Frontier *frontier, Pool *pool, const Offer *offer) {
    Lead *worst = NULL;
    float least = offer->advantage;
    for (int32_t i = 0; i < pool->leads.count; i++) {
        Lead *lead = &pool->leads.items[i];
        if (lead->key == offer->key) {
            lead->tries /= offer->advantage > lead->advantage ? 2 : 1;
            return lead;
        }
        float promise = lead->advantage - tiredness(lead->tries);
        if (promise < least) {
            least = promise;
            worst = lead;
        }
    }
    if (pool->kind == POOL_PLACES || pool->leads.count < POOL_MAX_LEADS) {
        ARRAY_PUSH(&pool->leads, (Lead){0});
        frontier->lead_count++;
        return &ARRAY_LAST(&pool->leads);
    }
    if (worst) {
        worst->tries = 0;
    }
    return worst;
}

void frontier_add_lead(Frontier *frontier, const Offer *offer, Waypoint *waypoint) {
    Plot *plot = find_plot(frontier, offer->plot);
    Pool *pool = find_pool(plot, offer);
    Lead *lead = find_room(frontier, pool, offer);
    if (!lead) {
        return;
    }
    bool is_new =
        key_map_set(&frontier->merits, offer_key(offer), merit_of(offer->advantage, offer->frames));
    waypoint_release(frontier->trails, lead->waypoint);
    *lead = (Lead){waypoint_hold(waypoint), offer->key, offer->cell, offer->advantage, lead->tries};
    if (pool->kind == POOL_PLACES ? is_new : offer->advantage > pool->best_advantage) {
        pool->best_advantage = offer->advantage;
        pool->idle_tries /= 2;
        plot->idle_tries -= plot->idle_tries / 16;
    }
}

void frontier_add_news(Frontier *frontier, const Offer *offer, Waypoint *waypoint) {
    ARRAY_PUSH(&frontier->news, (Lead){waypoint_hold(waypoint)});
    if (offer->kind != POOL_MENUS && frontier_has_plot(frontier, offer->plot)) {
        find_plot(frontier, offer->plot)->idle_tries /= 2;
        key_map_set(&frontier->region_tries, offer->region,
                    key_map_get(&frontier->region_tries, offer->region, 0) / 2);
    }
}

void frontier_note_loose_ends(Frontier *frontier, uint64_t plot, uint64_t region, int32_t count) {
    key_map_set(&frontier->loose_ends, key_with(plot, region), count);
}

void frontier_count_visit(Frontier *frontier, uint64_t cell) {
    key_map_set(&frontier->visits, cell, key_map_get(&frontier->visits, cell, 0) + 1);
}

// From 0 to 1.
static float noise(Random *random) {
    return (float)(random_next(random) >> 56) / 256;
}

static float one_of(Random *random, const float choices[4]) {
    return choices[random_next(random) % 4];
}

static Lead *choose_news(Frontier *frontier, Random *random) {
    Lead *chosen = NULL;
    for (int i = 0; i < 8; i++) {
        int64_t back = frontier->news.count - 1;
        back = random_between(random, 0, back >> random_between(random, 0, 12));
        Lead *lead = &frontier->news.items[frontier->news.count - 1 - back];
        chosen = !chosen || lead->tries < chosen->tries ? lead : chosen;
    }
    return chosen;
}

// The less patient a choice is, the sooner it goes back to plots that have not come as far.
static float plot_promise(const Plot *plot, float impatience) {
    return plot->pools.count > 0 ? plot->worth - impatience * tiredness(plot->idle_tries) : -1e9F;
}

static Plot *choose_plot(Frontier *frontier, Random *random) {
    float impatience = one_of(random, (const float[]){0.0625F, 0.125F, 0.25F, 1});
    Plot *chosen = NULL;
    float most = -1e8F;
    for (int32_t i = 0; i < frontier->plots.count; i++) {
        Plot *plot = &frontier->plots.items[i];
        float promise = plot->worth > most ? plot_promise(plot, impatience) : most;
        if (promise > most) {
            most = promise;
            chosen = plot;
        }
    }
    return chosen;
}

// Each point of cost halves a pool's share of the tries.
static Pool *choose_pool(const Frontier *frontier, Plot *plot, Random *random) {
    static const float costs_by_kind[] = {[POOL_FIGHTS] = -2, [POOL_BLOCKS] = -1, [POOL_MENUS] = 3};
    float zeal = one_of(random, (const float[]){0, 0.5F, 1, 2}); // For regions with recent news.
    Pool *chosen = NULL;
    float least = 0;
    for (int32_t i = 0; i < plot->pools.count; i++) {
        Pool *pool = &plot->pools.items[i];
        bool is_done =
            key_map_get(&frontier->loose_ends, key_with(plot->key, pool->region), 1) == 0;
        float cost = tiredness(pool->idle_tries) +
                     tiredness(pool->idle_tries / pool->leads.count / 8) + noise(random) +
                     costs_by_kind[pool->kind] + (is_done ? 4 + 2 * zeal : 0) +
                     zeal * tiredness(key_map_get(&frontier->region_tries, pool->region, 0) + 16);
        if (!chosen || cost < least) {
            least = cost;
            chosen = pool;
        }
    }
    return chosen;
}

static Lead *choose_lead(const Frontier *frontier, Pool *pool, Random *random) {
    bool is_places = pool->kind == POOL_PLACES;
    float greed = one_of(random, (const float[]){0.25F, 1, 2, 4}) /
                  (is_places || pool->kind == POOL_FIGHTS ? 4.0F : 1);
    Lead *chosen = NULL;
    float most = 0;
    for (int32_t i = 0; i < pool->leads.count; i++) {
        Lead *lead = &pool->leads.items[i];
        float promise = greed * lead->advantage - tiredness(lead->tries) + noise(random);
        promise -= is_places ? tiredness(key_map_get(&frontier->visits, lead->cell, 0)) / 2 : 0;
        if (!chosen || promise > most) {
            most = promise;
            chosen = lead;
        }
    }
    return chosen;
}

Waypoint *frontier_choose(Frontier *frontier, Random *random) {
    Plot *plot =
        random_between(random, 0, 99) < NEWS_PERCENT ? NULL : choose_plot(frontier, random);
    Pool *pool = plot ? choose_pool(frontier, plot, random) : NULL;
    Lead *lead = pool ? choose_lead(frontier, pool, random) : choose_news(frontier, random);
    lead->tries++;
    if (pool) {
        plot->idle_tries++;
        pool->idle_tries++;
        key_map_set(&frontier->region_tries, pool->region,
                    key_map_get(&frontier->region_tries, pool->region, 0) + 1);
    }
    return lead->waypoint;
}

Waypoint *frontier_sample(const Frontier *frontier, Random *random) {
    const Plot *plot =
        frontier->plots.count > 0
            ? &frontier->plots.items[random_between(random, 0, frontier->plots.count - 1)]
            : NULL;
    if (!plot || plot->pools.count == 0) {
        return NULL;
    }
    const Pool *pool = &plot->pools.items[random_between(random, 0, plot->pools.count - 1)];
    return pool->leads.items[random_between(random, 0, pool->leads.count - 1)].waypoint;
}

static void free_plot(Frontier *frontier, Plot *plot) {
    for (int32_t i = 0; i < plot->pools.count; i++) {
        Pool *pool = &plot->pools.items[i];
        for (int32_t j = 0; j < pool->leads.count; j++) {
            waypoint_release(frontier->trails, pool->leads.items[j].waypoint);
        }
        frontier->lead_count -= pool->leads.count;
        ARRAY_FREE(&pool->leads);
    }
    ARRAY_FREE(&plot->pools);
    ARRAY_FREE(&plot->shares);
}

static void list_merits(Frontier *frontier, const Plot *plot) {
    for (int32_t i = 0; i < plot->pools.count; i++) {
        const Pool *pool = &plot->pools.items[i];
        for (int32_t j = 0; j < pool->leads.count; j++) {
            const Lead *lead = &pool->leads.items[j];
            key_map_set(&frontier->merits, KEY_OF(plot->key, pool->key, lead->key),
                        merit_of(lead->advantage, lead->waypoint->frames));
        }
    }
}

static void drop_empty_plots(Frontier *frontier) {
    int32_t kept = 0;
    key_map_free(&frontier->plot_numbers);
    for (int32_t i = 0; i < frontier->plots.count; i++) {
        Plot *plot = &frontier->plots.items[i];
        if (plot->pools.count > 0) {
            key_map_set(&frontier->plot_numbers, key_with(plot->key, 0), kept);
            frontier->plots.items[kept++] = *plot;
        } else {
            free_plot(frontier, plot);
        }
    }
    frontier->plots.count = kept;
}

static void move_leads(Frontier *frontier, const Plot *from, uint64_t plot) {
    for (int32_t i = 0; i < from->pools.count; i++) {
        const Pool *pool = &from->pools.items[i];
        for (int32_t j = 0; j < pool->leads.count; j++) {
            const Lead *lead = &pool->leads.items[j];
            Offer offer = {pool->kind, plot,       pool->region,    pool->key,
                           lead->key,  lead->cell, lead->advantage, lead->waypoint->frames};
            if (frontier_wants(frontier, &offer)) {
                frontier_add_lead(frontier, &offer, lead->waypoint);
            }
        }
    }
}

void frontier_revise(Frontier *frontier, const Lore *lore) {
    for (int32_t i = 0, count = frontier->plots.count; i < count; i++) {
        Plot old = frontier->plots.items[i];
        uint64_t key = 0;
        int32_t kept = 0;
        for (int32_t j = 0; j < old.shares.count; j++) {
            if (!key_map_has(&lore->passing, old.shares.items[j].family)) {
                key += old.shares.items[j].key;
                old.shares.items[kept++] = old.shares.items[j];
            }
        }
        if (kept < old.shares.count) {
            frontier_add_plot(frontier, old.shares.items, kept);
            move_leads(frontier, &old, key);
            free_plot(frontier, &frontier->plots.items[i]);
        }
    }
    drop_empty_plots(frontier);
}

void frontier_halve(Frontier *frontier) {
    double mean = 0;
    for (int32_t i = 0; i < frontier->plots.count; i++) {
        mean += (double)frontier->plots.items[i].worth / frontier->plots.count;
    }
    key_map_free(&frontier->merits);
    key_map_free(&frontier->loose_ends);
    for (int32_t i = 0; i < frontier->plots.count; i++) {
        Plot *plot = &frontier->plots.items[i];
        if (plot->worth > mean + 0.01 || (plot->worth > mean - 0.01 && i % 2 == 0)) {
            list_merits(frontier, plot);
        } else {
            free_plot(frontier, plot);
        }
    }
    drop_empty_plots(frontier);
    int32_t kept = 1; // The start.
    for (int32_t i = 1; i < frontier->news.count; i++) {
        if (i > frontier->news.count / 2) {
            frontier->news.items[kept++] = frontier->news.items[i];
        } else {
            waypoint_release(frontier->trails, frontier->news.items[i].waypoint);
        }
    }
    frontier->news.count = kept;
}

size_t frontier_bytes(const Frontier *frontier) {
    size_t bytes = (size_t)(2 * frontier->lead_count + frontier->news.capacity) * sizeof(Lead) +
                   (frontier->merits.capacity + frontier->visits.capacity) * sizeof(KeyPair);
    for (int32_t i = 0; i < frontier->plots.count; i++) {
        const Plot *plot = &frontier->plots.items[i];
        bytes += 2 * sizeof(Plot) + (size_t)plot->shares.count * sizeof(Share) +
                 (size_t)plot->pools.capacity * sizeof(Pool) +
                 (size_t)plot->pools.count * 8 * sizeof(Lead);
    }
    return bytes;
}

void frontier_free(Frontier *frontier) {
    for (int32_t i = 0; i < frontier->plots.count; i++) {
        free_plot(frontier, &frontier->plots.items[i]);
    }
    for (int32_t i = 0; i < frontier->news.count; i++) {
        waypoint_release(frontier->trails, frontier->news.items[i].waypoint);
    }
    ARRAY_FREE(&frontier->plots);
    ARRAY_FREE(&frontier->news);
    key_map_free(&frontier->plot_numbers);
    key_map_free(&frontier->merits);
    key_map_free(&frontier->visits);
    key_map_free(&frontier->loose_ends);
    key_map_free(&frontier->region_tries);
}
