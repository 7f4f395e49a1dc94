// Trigonometry from the operations that IEEE 754 defines exactly, since C libraries differ in the
// last digit and a game must be the same on every platform. Right angles give exact results.
#pragma once

double sine_of_degrees(double degrees);
double cosine_of_degrees(double degrees);

// The angle from the x axis to the point, above -180 and up to 180; 0 for the origin.
double degrees_toward(double x, double y);
