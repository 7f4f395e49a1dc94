#include "engine/math/trigonometry.h"

#include <math.h>
#include <stdbool.h>

static const double radians_per_degree = 0.017453292519943295;
static const double degrees_per_radian = 57.29577951308232;

// The Taylor series, nested, from the term in x to the `power`: 1 for sine over x, 0 for cosine.
static double series(double x, int power) {
    double sum = 1;
    for (int n = power + 20; n > power; n -= 2) {
        sum = 1 - x * x / (n * (n - 1)) * sum;
    }
    return sum;
}

// For 0 to 90 degrees. The series is used only up to 45, where it is most exact.
static double quarter_sine(double degrees) {
    if (degrees == 30) {
        return 0.5;
    }
    if (degrees > 45) {
        return series((90 - degrees) * radians_per_degree, 0);
    }
    double radians = degrees * radians_per_degree;
    return radians * series(radians, 1);
}

double sine_of_degrees(double degrees) {
    double turn = fmod(fabs(degrees), 360);
    double half = turn >= 180 ? turn - 180 : turn;
    double sine = quarter_sine(half > 90 ? 180 - half : half);
    return (degrees < 0) != (turn >= 180) ? 0 - sine : sine;
}

double cosine_of_degrees(double degrees) {
    double turn = fmod(fabs(degrees), 360);
    double half = turn > 180 ? 360 - turn : turn;
    return half > 90 ? 0 - quarter_sine(half - 90) : quarter_sine(90 - half);
}

// For a slope from 0 to 1. Past tan 22.5 it is measured from 45 degrees, to keep the series short.
static double eighth_arctangent(double slope) {
    bool is_steep = slope > 0.4142135623730951;
    double x = is_steep ? (slope - 1) / (slope + 1) : slope;
    double sum = 0;
    for (int n = 45; n > 0; n -= 2) {
        sum = 1.0 / n - x * x * sum;
    }
    return (is_steep ? 45 : 0) + x * sum * degrees_per_radian;
}

double degrees_toward(double x, double y) {
    double across = fabs(x);
    double along = fabs(y);
    if (across == 0 && along == 0) {
        return 0;
    }
    double degrees =
        along > across ? 90 - eighth_arctangent(across / along) : eighth_arctangent(along / across);
    degrees = x < 0 ? 180 - degrees : degrees;
    return y < 0 ? 0 - degrees : degrees;
}
