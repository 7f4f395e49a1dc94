#include "engine/sdl/quad.h"

#include <math.h>

enum {
    // SDL's software renderer scales a whole picture before it clips it.
    COPY_MAX_PX = 4096,
    // Each of the screen's four sides can add one corner.
    MAX_CORNERS = 8,
};

typedef struct {
    double at[2];      // x and y, on the screen.
    double texture[2]; // From 0 to 1 across the source.
} Vertex;

typedef struct {
    Vertex corners[MAX_CORNERS];
    int count;
} Polygon;

static const Transform unmoved = {.scale_x = 1, .scale_y = 1};

static void copy_upright(SDL_Renderer *renderer, const Quad *quad) {
    SDL_Color color = quad->color;
    SDL_Rect target = quad->target;
    if (!quad->texture) {
        SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
        SDL_RenderFillRect(renderer, &target);
        return;
    }
    SDL_SetTextureColorMod(quad->texture, color.r, color.g, color.b);
    SDL_SetTextureAlphaMod(quad->texture, color.a);
    bool flip_x = quad->flips & FLIP_X;
    bool flip_y = quad->flips & FLIP_Y;
    if (quad->flips == 0) {
        SDL_RenderCopy(renderer, quad->texture, &quad->source, &target);
    } else if (quad->flips & FLIP_DIAGONAL) {
        // A swap of x and y is a flip and a quarter turn, here about the top right corner.
        SDL_Rect unturned = {target.x + target.w, target.y, target.h, target.w};
        int flip = (flip_y ? SDL_FLIP_HORIZONTAL : 0) | (flip_x ? 0 : SDL_FLIP_VERTICAL);
        SDL_RenderCopyEx(renderer, quad->texture, &quad->source, &unturned, 90, &(SDL_Point){0, 0},
                         (SDL_RendererFlip)flip);
    } else {
        int flip = (flip_x ? SDL_FLIP_HORIZONTAL : 0) | (flip_y ? SDL_FLIP_VERTICAL : 0);
        SDL_RenderCopyEx(renderer, quad->texture, &quad->source, &target, 0, NULL,
                         (SDL_RendererFlip)flip);
    }
}

// Clockwise from the top left.
static Polygon find_corners(const Quad *quad, const Transform *transform) {
    const double radians_per_degree = 0.017453292519943295;
    double sine = sin(transform->degrees * radians_per_degree);
    double cosine = cos(transform->degrees * radians_per_degree);
    Polygon polygon = {.count = 4};
    for (int i = 0; i < polygon.count; i++) {
        bool right = i == 1 || i == 2;
        bool bottom = i >= 2;
        double x = (quad->target.x + (right ? (double)quad->target.w : 0)) * transform->scale_x;
        double y = (quad->target.y + (bottom ? (double)quad->target.h : 0)) * transform->scale_y;
        Vertex *corner = &polygon.corners[i];
        corner->at[0] = transform->origin.x + x * cosine - y * sine;
        corner->at[1] = transform->origin.y + x * sine + y * cosine;
        int across = quad->flips & FLIP_DIAGONAL ? 1 : 0;
        corner->texture[across] = right != ((quad->flips & FLIP_X) != 0);
        corner->texture[1 - across] = bottom != ((quad->flips & FLIP_Y) != 0);
    }
    return polygon;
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

// The software renderer leaves out the last row and column of a triangle's texture, which would
// cost a letter its stem.
static SDL_Rect sampled_area(SDL_Renderer *renderer, SDL_Rect source, int width, int height) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE)) {
        source.w += source.x + source.w < width;
        source.h += source.y + source.h < height;
    }
    return source;
}

static void draw_polygon(SDL_Renderer *renderer, const Quad *quad, Polygon polygon,
                         Point screen_px) {
    // A cut rounds texture coordinates, so it is made well outside the screen, where it is rare.
    enum { MARGIN_PX = 1024 };
    static const int fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5, 0, 5, 6, 0, 6, 7};
    for (int axis = 0; axis < 2; axis++) {
        polygon = cut(&polygon, axis, -MARGIN_PX, 1);
        polygon = cut(&polygon, axis, (axis == 0 ? screen_px.x : screen_px.y) + MARGIN_PX, -1);
    }
    int width = 1;
    int height = 1;
    if (quad->texture) {
        SDL_QueryTexture(quad->texture, NULL, NULL, &width, &height);
    }
    SDL_Rect source = sampled_area(renderer, quad->source, width, height);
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
        SDL_RenderGeometry(renderer, quad->texture, vertices, polygon.count, fan,
                           3 * (polygon.count - 2));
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

// Rounds the edges, not the sizes, so that neighbours still meet. False if it is too large to copy.
static bool straighten(Quad *quad, const Polygon *polygon) {
    const double *from = polygon->corners[0].at;
    const double *to = polygon->corners[2].at;
    int edges[2][2];
    for (int axis = 0; axis < 2; axis++) {
        double low = floor(fmin(from[axis], to[axis]) + 0.5);
        double high = floor(fmax(from[axis], to[axis]) + 0.5);
        if (high - low > COPY_MAX_PX || fabs(low) > PICTURE_MAX_PX) {
            return false;
        }
        edges[axis][0] = (int)low;
        edges[axis][1] = (int)high;
    }
    quad->target =
        (SDL_Rect){edges[0][0], edges[1][0], edges[0][1] - edges[0][0], edges[1][1] - edges[1][0]};
    quad->flips = upright_flips(polygon);
    return true;
}

SDL_Rect quad_bounds(SDL_Rect target, const Transform *transform, Point screen_px) {
    Polygon polygon = find_corners(&(Quad){.target = target}, transform ? transform : &unmoved);
    int low[2];
    int high[2];
    for (int axis = 0; axis < 2; axis++) {
        double size = axis == 0 ? screen_px.x : screen_px.y;
        double least = size;
        double most = 0;
        for (int i = 0; i < polygon.count; i++) {
            least = fmin(least, polygon.corners[i].at[axis]);
            most = fmax(most, polygon.corners[i].at[axis]);
        }
        low[axis] = (int)floor(fmax(least, 0));
        high[axis] = (int)ceil(fmin(most, size));
    }
    return (SDL_Rect){low[0], low[1], high[0] - low[0], high[1] - low[1]};
}

void quad_draw(SDL_Renderer *renderer, Quad quad, const Transform *transform, Point screen_px) {
    bool is_scaled = quad.target.w != quad.source.w || quad.target.h != quad.source.h;
    bool is_large = quad.target.w > COPY_MAX_PX || quad.target.h > COPY_MAX_PX;
    if (!transform && !(quad.texture && is_scaled && is_large)) {
        copy_upright(renderer, &quad);
        return;
    }
    transform = transform ? transform : &unmoved;
    Polygon polygon = find_corners(&quad, transform);
    if (fmodf(transform->degrees, 90) != 0 || !straighten(&quad, &polygon)) {
        draw_polygon(renderer, &quad, polygon, screen_px);
    } else if (quad.target.w > 0 && quad.target.h > 0) {
        copy_upright(renderer, &quad);
    }
}
