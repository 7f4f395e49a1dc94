// A quad is drawn a page at a time. A piece that is upright is copied. One that is turned or huge
// is drawn as triangles by a graphics card, and is resampled here for the software renderer, whose
// triangles lose a texture's last row and column in some versions of SDL, and overflow when large.
#include "engine/sdl/quad.h"

#include "engine/sdl/formats.h"

#include <math.h>

enum {
    // SDL's software renderer scales a whole picture before it clips it.
    COPY_MAX_PX = PAGE_PX,
    // Each of the screen's four sides can add one corner.
    MAX_CORNERS = 8,
};

typedef struct {
    double at[2];      // x and y, on the screen.
    double texture[2]; // From 0 to 1 across the piece.
} Vertex;

typedef struct {
    Vertex corners[MAX_CORNERS];
    int count;
} Polygon;

// The part of a quad that comes from one page.
typedef struct {
    SDL_Texture *page; // NULL for plain colour.
    SDL_Rect source;   // In the whole texture.
    Polygon polygon;   // Where the source's corners go, clockwise from its top left.
} Piece;

static const Transform unmoved = {.scale_x = 1, .scale_y = 1};

void quad_copy(SDL_Renderer *renderer, const Quad *quad, SDL_Texture *from) {
    SDL_Color color = quad->color;
    SDL_Rect target = quad->target;
    if (!from) {
        SDL_SetRenderDrawBlendMode(renderer, quad->blend);
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(renderer, &target);
        return;
    }
    SDL_SetTextureBlendMode(from, quad->blend);
    SDL_SetTextureColorMod(from, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(from, color.a);
    bool flip_x = quad->flips & FLIP_X;
    bool flip_y = quad->flips & FLIP_Y;
    if (quad->flips == 0) {
        SDL_RenderCopy(renderer, from, &quad->source, &target);
    } else if (quad->flips & FLIP_DIAGONAL) {
        // A swap of x and y is a flip and a quarter turn, here about the top right corner.
        SDL_Rect unturned = {target.x + target.w, target.y, target.h, target.w};
        int flip = (flip_y ? SDL_FLIP_HORIZONTAL : 0) | (flip_x ? 0 : SDL_FLIP_VERTICAL);
        SDL_RenderCopyEx(renderer, from, &quad->source, &unturned, 90, &(SDL_Point){0, 0},
                         (SDL_RendererFlip)flip);
    } else {
        int flip = (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0);
        SDL_RenderCopyEx(renderer, from, &quad->source, &target, 0, NULL, (SDL_RendererFlip)flip);
    }
}

// Where the corners of `part`, which is inside the quad's source, go on the screen.
static Polygon find_corners(const Quad *quad, SDL_Rect part, const Transform *transform) {
    const double radians_per_degree = 0.017453292519943295;
    double sine = sin(transform->degrees * radians_per_degree);
    double cosine = cos(transform->degrees * radians_per_degree);
    Polygon polygon = {.count = 4};
    for (int i = 0; i < polygon.count; i++) {
        bool right = i == 1 || i == 2;
        bool bottom = i >= 2;
        double u = (double)(part.x - quad->source.x + right * part.w) / quad->source.w;
        double v = (double)(part.y - quad->source.y + bottom * part.h) / quad->source.h;
        double across = quad->flips & FLIP_DIAGONAL ? v : u;
        double down = quad->flips & FLIP_DIAGONAL ? u : v;
        double x = quad->target.x + quad->target.w * (quad->flips & FLIP_X ? 1 - across : across);
        double y = quad->target.y + quad->target.h * (quad->flips & FLIP_Y ? 1 - down : down);
        x *= transform->scale_x;
        y *= transform->scale_y;
        polygon.corners[i] = (Vertex){{transform->origin.x + x * cosine - y * sine,
                                       transform->origin.y + x * sine + y * cosine},
                                      {right, bottom}};
    }
    return polygon;
}

// The part of the screen that the polygon can touch.
static SDL_Rect find_bounds(const Polygon *polygon, Point screen_px) {
    int low[2];
    int high[2];
    for (int axis = 0; axis < 2; axis++) {
        double size = axis == 0 ? screen_px.x : screen_px.y;
        double least = size;
        double most = 0;
        for (int i = 0; i < polygon->count; i++) {
            least = fmin(least, polygon->corners[i].at[axis]);
            most = fmax(most, polygon->corners[i].at[axis]);
        }
        low[axis] = (int)floor(fmax(least, 0));
        high[axis] = (int)ceil(fmin(most, size));
    }
    return (SDL_Rect){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}

static SDL_Rect within_page(SDL_Rect source) {
    return (SDL_Rect){source.x % PAGE_PX, source.y % PAGE_PX, source.w, source.h};
}

static Vertex vertex_between(Vertex from, Vertex to, double part) {
    for (int axis = 0; axis < 2; axis++) {
        from.at[axis] += (to.at[axis] - from.at[axis]) * part;
        from.texture[axis] += (to.texture[axis] - from.texture[axis]) * part;
    }
    return from;
}

// Keeps the part that is on the `side` (1 or -1) of a line across `axis`.
static Polygon cut(const Polygon *polygon, int axis, double line, int side) {
    Polygon kept = {0};
    for (int i = 0; i < polygon->count; i++) {
        Vertex from = polygon->corners[i];
        Vertex to = polygon->corners[(i + 1) % polygon->count];
        double from_depth = (from.at[axis] - line) * side;
        double to_depth = (to.at[axis] - line) * side;
        if (from_depth >= 0 && kept.count < MAX_CORNERS) {
            kept.corners[kept.count++] = from;
        }
        if ((from_depth >= 0) != (to_depth >= 0) && kept.count < MAX_CORNERS) {
            kept.corners[kept.count++] =
                vertex_between(from, to, from_depth / (from_depth - to_depth));
        }
    }
    return kept;
}

static void draw_triangles(SDL_Renderer *renderer, const Quad *quad, const Piece *piece,
                           Point screen_px) {
    // Corners are rounded when they are drawn, so a cut is made well outside the screen.
    enum { MARGIN_PX = 1024 };
    static const int fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7};
    Polygon polygon = piece->polygon;
    for (int axis = 0; axis < 2; axis++) {
        polygon = cut(&polygon, axis, -MARGIN_PX, 1);
        polygon = cut(&polygon, axis, (axis == 0 ? screen_px.x : screen_px.y) + MARGIN_PX, -1);
    }
    int width = 1;
    int height = 1;
    if (piece->page) {
        SDL_QueryTexture(piece->page, NULL, NULL, &width, &height);
        SDL_SetTextureBlendMode(piece->page, quad->blend);
    } else {
        SDL_SetRenderDrawBlendMode(renderer, quad->blend);
    }
    SDL_Rect source = within_page(piece->source);
    SDL_Vertex vertices[MAX_CORNERS];
    for (int i = 0; i < polygon.count; i++) {
        const Vertex *corner = &polygon.corners[i];
        vertices[i] = (SDL_Vertex){
            {(float)corner->at[0], (float)corner->at[1]},
            quad->color,
            {(float)((source.x + corner->texture[0] * source.w) / width),
             (float)((source.y + corner->texture[1] * source.h) / height)},
        };
    }
    if (polygon.count >= 3) {
        SDL_RenderGeometry(renderer, piece->page, vertices, polygon.count, fan,
                           3 * (polygon.count - 2));
    }
}

// Blends the four pixels of `source` that are round the spot `u`, `v` in it.
static uint32_t blended_pixel(const SDL_Surface *pixels, SDL_Rect source, double u, double v) {
    enum { ONE = 256 };
    int64_t x = int_clamp((int64_t)((u - 0.5) * ONE), 0, (int64_t)(source.w - 1) * ONE);
    int64_t y = int_clamp((int64_t)((v - 0.5) * ONE), 0, (int64_t)(source.h - 1) * ONE);
    Color rows[2];
    for (int i = 0; i < 2; i++) {
        const uint32_t *row = surface_row(pixels, source.y + (int)((y + (i ? ONE - 1 : 0)) / ONE));
        rows[i] =
            color_mix(row[source.x + x / ONE], row[source.x + (x + ONE - 1) / ONE], x % ONE, ONE);
    }
    return color_mix(rows[0], rows[1], y % ONE, ONE);
}

// Fills `out`, which stands for the screen from `corner_px` on, with the piece's pixels.
static void resample(const Texture *texture, const Piece *piece, Point corner_px,
                     SDL_Surface *out) {
    // Samples are just off a pixel's middle, so that none falls on the line between two pieces.
    const double middle[2] = {0.5 + 1.0 / 1024, 0.5 + 1.0 / 4096};
    const Vertex *corners = piece->polygon.corners;
    const double *origin = corners[0].at;
    const double across[2] = {corners[1].at[0] - origin[0], corners[1].at[1] - origin[1]};
    const double down[2] = {corners[3].at[0] - origin[0], corners[3].at[1] - origin[1]};
    double area = across[0] * down[1] - across[1] * down[0];
    SDL_Rect source = piece->source;
    for (int y = 0; area != 0 && y < out->h; y++) {
        uint32_t *row = surface_row(out, y);
        double dy = corner_px.y + y + middle[1] - origin[1];
        for (int x = 0; x < out->w; x++) {
            double dx = corner_px.x + x + middle[0] - origin[0];
            double u = (dx * down[1] - dy * down[0]) * (source.w / area);
            double v = (dy * across[0] - dx * across[1]) * (source.h / area);
            if (u >= 0 && u < source.w && v >= 0 && v < source.h) {
                row[x] = texture->smooth
                             ? blended_pixel(texture->pixels, source, u, v)
                             : surface_row(texture->pixels, source.y + (int)v)[source.x + (int)u];
            }
        }
    }
}

static void draw_resampled(SDL_Renderer *renderer, Quad quad, const Piece *piece, SDL_Rect bounds) {
    SDL_Surface *pixels = SDL_CreateRGBSurfaceWithFormat(0, bounds.w, bounds.h, 32, TEXTURE_FORMAT);
    if (!pixels) {
        return;
    }
    resample(quad.texture, piece, (Point){bounds.x, bounds.y}, pixels);
    SDL_Texture *resampled = SDL_CreateTextureFromSurface(renderer, pixels);
    SDL_FreeSurface(pixels);
    if (resampled) {
        quad.source = (SDL_Rect){0, 0, bounds.w, bounds.h};
        quad.target = bounds;
        quad.flips = 0;
        quad_copy(renderer, &quad, resampled);
        SDL_DestroyTexture(resampled);
    }
}

// The flips that lay a picture as it lies on a polygon whose sides are level and upright.
static uint8_t upright_flips(const Polygon *polygon) {
    const Vertex *top_left = &polygon->corners[0];
    const Vertex *top_right = &polygon->corners[0];
    for (int i = 1; i < polygon->count; i++) {
        const Vertex *corner = &polygon->corners[i];
        if (corner->at[0] + corner->at[1] < top_left->at[0] + top_left->at[1]) {
            top_left = corner;
        }
        if (corner->at[0] - corner->at[1] > top_right->at[0] - top_right->at[1]) {
            top_right = corner;
        }
    }
    int across = top_left->texture[0] == top_right->texture[0] ? 1 : 0;
    return (across == 1 ? FLIP_DIAGONAL : 0) | (top_left->texture[across] != 0 ? FLIP_X : 0) |
           (top_left->texture[1 - across] != 0 ? FLIP_Y : 0);
}

// Moves an upright polygon's edges to whole pixels. Rounding its size would part it from its
// neighbours.
static void round_edges(Polygon *polygon) {
    // A quarter turn leaves a tiny error, which must not decide which way a half is rounded.
    const double half = 0.5 + 1e-6;
    for (int i = 0; i < polygon->count; i++) {
        for (int axis = 0; axis < 2; axis++) {
            polygon->corners[i].at[axis] = floor(polygon->corners[i].at[axis] + half);
        }
    }
}

// For an upright polygon that touches the screen. False if it is too large to copy.
static bool find_copy_target(const Polygon *polygon, SDL_Rect *target) {
    const double *from = polygon->corners[0].at;
    const double *to = polygon->corners[2].at;
    double width = fabs(to[0] - from[0]);
    double height = fabs(to[1] - from[1]);
    if (width > COPY_MAX_PX || height > COPY_MAX_PX) {
        return false;
    }
    *target =
        (SDL_Rect){(int)fmin(from[0], to[0]), (int)fmin(from[1], to[1]), (int)width, (int)height};
    return true;
}

static void draw_piece(SDL_Renderer *renderer, Quad quad, Piece piece, const Transform *transform,
                       Point screen_px) {
    piece.polygon = find_corners(&quad, piece.source, transform);
    bool is_upright = fmodf(transform->degrees, 90) == 0;
    if (is_upright) {
        round_edges(&piece.polygon);
    }
    SDL_Rect bounds = find_bounds(&piece.polygon, screen_px);
    if (SDL_RectEmpty(&bounds)) {
        return;
    }
    if (is_upright && !piece.page) {
        quad.target = bounds;
        quad_copy(renderer, &quad, NULL);
    } else if (is_upright && find_copy_target(&piece.polygon, &quad.target)) {
        quad.source = within_page(piece.source);
        quad.flips = upright_flips(&piece.polygon);
        quad_copy(renderer, &quad, piece.page);
    } else if (piece.page && quad.texture->pixels) {
        draw_resampled(renderer, quad, &piece, bounds);
    } else {
        draw_triangles(renderer, &quad, &piece, screen_px);
    }
}

// True for most quads, which need no arithmetic.
static bool is_plain_copy(const Quad *quad, const Transform *transform) {
    return !transform && quad->texture->page_count == 1 && quad->target.w <= COPY_MAX_PX &&
           quad->target.h <= COPY_MAX_PX;
}

// Plain colour has no source, so it is given one of a single pixel.
static const SDL_Rect one_pixel = {0, 0, 1, 1};

SDL_Rect quad_bounds(SDL_Rect target, const Transform *transform, Point screen_px) {
    Quad quad = {.source = one_pixel, .target = target};
    Polygon polygon = find_corners(&quad, one_pixel, transform ? transform : &unmoved);
    return find_bounds(&polygon, screen_px);
}

void quad_draw(SDL_Renderer *renderer, const Quad *quad, const Transform *transform,
               Point screen_px) {
    const Texture *texture = quad->texture;
    if (SDL_RectEmpty(&quad->target)) {
        return;
    }
    if (texture ? is_plain_copy(quad, transform) : !transform) {
        quad_copy(renderer, quad, texture ? texture->pages[0] : NULL);
        return;
    }
    transform = transform ? transform : &unmoved;
    if (!texture) {
        Quad box = *quad;
        box.source = one_pixel;
        draw_piece(renderer, box, (Piece){.source = one_pixel}, transform, screen_px);
        return;
    }
    for (int32_t i = 0; i < texture->page_count; i++) {
        SDL_Rect area = texture_page_area(texture, i);
        Piece piece = {texture->pages[i]};
        if (SDL_IntersectRect(&quad->source, &area, &piece.source)) {
            draw_piece(renderer, *quad, piece, transform, screen_px);
        }
    }
}
